import { ChartColumn, Info, MessagesSquare, Table2, UserCheck, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { IconButton, buttonClass } from '../../../kit/ui/button';
import { seriesColour } from '../../../kit/views/chart-colours';
import { Choice } from '../../../kit/views/list-tools';
import { gradeText, useBook } from '../data/book';
import { courses, rosterOf, type Course } from '../data/courses';
import { ME, TERM, settings } from '../data/university';
import { ComingUp, ToDo } from '../parts/coursework';
import { Heading, ToolLink, WithSidebar } from '../parts/page';
import { COURSE_TOOLS, pathTo } from '../parts/place';

const SHORTCUTS = [
  ['gradebook', Table2],
  ['discussions', MessagesSquare],
  ['attendance', UserCheck],
  ['analytics', ChartColumn],
] as const;
const WEAVES = [
  'repeating-radial-gradient(circle at 85% 110%, #fff2 0 14px, #0000 0 34px)',
  'radial-gradient(circle at 50% 0, #0000 16px, #fff2 17px 21px, #0000 22px) 0 0 / 40px 28px',
  'radial-gradient(#fff3 3px, #0000 4px) 0 0 / 22px 22px',
  'conic-gradient(from 90deg at 2px 2px, #0000 25%, #fff2 0) 0 0 / 30px 30px',
  'repeating-linear-gradient(135deg, #fff2 0 16px, #0000 0 40px)',
  'repeating-linear-gradient(#0000 0 20px, #fff2 0 23px)',
];
const SHOWN = ['Favorite courses', 'Courses I teach'] as const;

function CourseCard({ course }: { course: Course }): ReactNode {
  const { id, code, title, teacher, series } = course;
  return (
    <li
      className="overflow-hidden rounded-sm shadow-[0_2px_5px_rgb(0_0_0/0.3)] dark:bg-well"
      style={{ '--course': seriesColour(series), '--weave': nth(WEAVES, series) } as CSSProperties}
    >
      <Link to={pathTo('course', id)} className="group block -outline-offset-2!">
        <div className="course-cover h-36" />
        <div className="px-4 pt-3">
          <h2 className="course-ink truncate text-[15px] font-bold group-hover:underline">
            {title}
          </h2>
          <p>
            {code} · {teacher}
          </p>
          <p className="text-xs text-soft">
            {TERM} · {rosterOf(course).length} students · {gradeText(useBook().average(course))}{' '}
            average
          </p>
        </div>
      </Link>
      <div className="flex justify-between px-3 py-2">
        {SHORTCUTS.map(([screen, Icon]) => {
          const label = `${code} ${COURSE_TOOLS[screen]}`;
          return (
            <ToolLink
              key={screen}
              screen={screen}
              on={{ courseId: id }}
              aria-label={label}
              title={label}
              className={buttonClass('quiet', true)}
            >
              <Icon />
            </ToolLink>
          );
        })}
      </div>
    </li>
  );
}

export default function Dashboard(): ReactNode {
  const { announcement } = settings.use();
  const [dismissed, setDismissed] = useView('dismissed', '');
  const [shown, setShown] = useView<(typeof SHOWN)[number]>('shown', SHOWN[0]);
  const mine = courses
    .use()
    .filter(({ favorite, teacher }) => (shown === SHOWN[0] ? favorite : teacher === ME));
  return (
    <WithSidebar
      side={
        <>
          <ToDo courses={mine} />
          <ComingUp courses={mine} />
        </>
      }
    >
      <Heading title="Dashboard">
        <Choice label="Courses shown" value={shown} options={SHOWN} onChange={setShown} />
      </Heading>
      {announcement && announcement !== dismissed && (
        <div className="flex items-center gap-3 rounded-sm border-2 border-accent pe-1">
          <span className="grid w-10 shrink-0 place-items-center self-stretch bg-accent text-on-accent">
            <Info className="size-5" />
          </span>
          <p className="min-w-0 flex-1 py-2 wrap-anywhere">{announcement}</p>
          <IconButton label="Dismiss announcement" onClick={() => setDismissed(announcement)}>
            <X />
          </IconButton>
        </div>
      )}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(15.5rem,1fr))] gap-6">
        {mine.map((course) => (
          <CourseCard key={course.id} course={course} />
        ))}
      </ul>
      {mine.length === 0 && <p className="empty">Star a course under Courses to see it here.</p>}
    </WithSidebar>
  );
}
