import { FilePen, FileText, ListChecks, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { dateTime, now } from '../../../kit/data/dates';
import type { Field } from '../../../kit/views/fields';
import { Panel } from '../../../kit/views/record';
import type { Assignment } from '../data/assignments';
import { useBook } from '../data/book';
import { GROUPS, codeOf, type Course } from '../data/courses';
import { ToolLink } from './page';
import { pathTo } from './place';

const ICONS = { Homework: FilePen, Quizzes: ListChecks, Papers: FileText, Exams: Timer };

export function WorkIcon({ of }: { of: Assignment }): ReactNode {
  const Icon = ICONS[of.group];
  return <Icon className="size-4.5 shrink-0 text-soft" strokeWidth={1.6} />;
}

export const ASSIGNMENT_FIELDS: Field<Omit<Assignment, 'id'>>[] = [
  { name: 'title', label: 'Assignment name' },
  { name: 'group', label: 'Assignment group', options: GROUPS },
  { name: 'points', label: 'Points', type: 'number', min: 1, max: 1000, whole: true },
  { name: 'due', label: 'Due', type: 'datetime-local' },
  { name: 'instructions', label: 'Instructions', type: 'long', optional: true },
];

export function ToDo({ courses }: { courses: readonly Course[] }): ReactNode {
  const book = useBook();
  const waiting = courses
    .flatMap((course) =>
      book.workIn(course).map((work) => ({ course, work, left: book.ungraded(course, work) })),
    )
    .filter(({ left }) => left > 0);
  return (
    <Panel title="To Do">
      <ul className="grid gap-2.5">
        {waiting.map(({ course, work, left }) => (
          <li key={work.id} className="flex items-start gap-2.5">
            <span className="mt-0.5 w-7 shrink-0 rounded-full bg-accent text-center text-xs leading-5 font-bold text-on-accent">
              {left}
            </span>
            <div>
              <ToolLink
                screen={work.group === 'Papers' ? 'submissions' : 'gradebook'}
                on={{ courseId: course.id, assignmentId: work.id }}
              >
                Grade {course.code} {work.title}
              </ToolLink>
              <p className="text-xs text-soft">
                {work.points} points · {dateTime(work.due)}
              </p>
            </div>
          </li>
        ))}
      </ul>
      {waiting.length === 0 && <p className="text-soft">Everything is graded.</p>}
    </Panel>
  );
}

export function ComingUp({ courses }: { courses: readonly Course[] }): ReactNode {
  const [book, present] = [useBook(), now()];
  const onCalendar = useMatch(pathTo('calendar'));
  const next = courses
    .flatMap(book.workIn)
    .filter(({ due }) => due > present)
    .toSorted((a, b) => a.due.localeCompare(b.due));
  return (
    <Panel
      title="Coming Up"
      tools={
        !onCalendar && (
          <Link to={pathTo('calendar')} className="link text-xs">
            View Calendar
          </Link>
        )
      }
    >
      <ul className="grid gap-2.5">
        {next.slice(0, 5).map((work) => (
          <li key={work.id} className="flex gap-2.5">
            <span className="flex w-7 shrink-0 justify-center pt-0.5">
              <WorkIcon of={work} />
            </span>
            <div>
              <Link to={pathTo('assignment', work.id)} className="link">
                {codeOf(work)} {work.title}
              </Link>
              <p className="text-xs text-soft">
                {work.points} points · {dateTime(work.due)}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
