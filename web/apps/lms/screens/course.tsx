import clsx from 'clsx';
import { sum } from 'd3-array';
import { Ban, ChevronDown, ChevronRight, CircleCheck, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { at, day, monthDay } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Button, IconButton } from '../../../kit/ui/button';
import { FormButton } from '../../../kit/views/form';
import { Facts, Panel } from '../../../kit/views/record';
import { assignments, type Assignment } from '../data/assignments';
import { gradeText, useBook } from '../data/book';
import { GROUPS, courses, rosterOf } from '../data/courses';
import { ASSIGNMENT_FIELDS, ComingUp, ToDo, WorkIcon } from '../parts/coursework';
import { Heading, NotFound, WithSidebar } from '../parts/page';
import { pathTo } from '../parts/place';

function Item({ work }: { work: Assignment }): ReactNode {
  const { id, title, group, due, points, published } = work;
  return (
    <li
      className={clsx(
        'flex items-center gap-3 border-t py-1.5 ps-5 pe-3',
        published && 'shadow-[inset_3px_0_var(--safe)]',
      )}
    >
      <WorkIcon of={work} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <Link to={pathTo('assignment', id)} className="font-bold hover:underline">
          {title}
        </Link>
        <p className="text-xs text-soft">
          {group} | Due {monthDay(due)} | {points} pts
        </p>
      </div>
      <IconButton
        label={`${published ? 'Unpublish' : 'Publish'} ${title}`}
        onClick={() => assignments.update(id, { published: !published })}
      >
        {published ? <CircleCheck className="text-safe" /> : <Ban />}
      </IconButton>
    </li>
  );
}

export default function Modules(): ReactNode {
  const { courseId } = useParams();
  const course = courses.use().find(({ id }) => id === courseId);
  const [all, book] = [assignments.use(), useBook()];
  const [closed, setClosed] = useView<string[]>('closed', []);
  if (!course) return <NotFound what="Course" list="courses" />;
  return (
    <WithSidebar
      side={
        <>
          <Panel title="Course Status">
            <Facts
              layout="rows"
              of={{
                Instructor: course.teacher,
                Room: course.room,
                Credits: course.credits,
                Students: rosterOf(course).length,
                Average: gradeText(book.average(course)),
              }}
            />
          </Panel>
          <ToDo courses={[course]} />
          <ComingUp courses={[course]} />
          <Panel title="Grade Weights">
            <Facts
              layout="rows"
              of={Object.fromEntries(GROUPS.map((group) => [group, `${course.weights[group]}%`]))}
            />
          </Panel>
        </>
      }
    >
      <Heading title={`${course.code}: ${course.title}`}>
        <Button onClick={() => setClosed(closed.length > 0 ? [] : course.topics)}>
          {closed.length > 0 ? 'Expand All' : 'Collapse All'}
        </Button>
      </Heading>
      {course.topics.map((topic, module) => {
        const items = all
          .filter((each) => each.courseId === course.id && each.module === module)
          .toSorted((a, b) => a.due.localeCompare(b.due));
        const open = !closed.includes(topic);
        return (
          <section key={topic} className="border">
            <div className="flex items-center gap-3 bg-well px-3 py-1.5">
              <h2 className="me-auto text-[15px] font-bold">
                <button
                  type="button"
                  aria-expanded={open}
                  className="flex items-center gap-2 text-start [&_svg]:size-4"
                  onClick={() => setClosed(toggled(closed, topic))}
                >
                  {open ? <ChevronDown /> : <ChevronRight />} Module {module + 1}: {topic}
                </button>
              </h2>
              <span className="rounded-full border px-2.5 text-xs leading-5 text-soft max-sm:hidden">
                {sum(items, ({ points }) => points)} pts
              </span>
              <FormButton<Omit<Assignment, 'id'>>
                label="Add"
                about={`to ${topic}`}
                icon={<Plus />}
                tone="quiet"
                title={`New assignment in ${topic}`}
                fields={ASSIGNMENT_FIELDS}
                initial={{
                  courseId: course.id,
                  module,
                  title: '',
                  group: 'Homework',
                  points: 20,
                  due: at(day(7), 23, 59),
                  instructions: '',
                  published: true,
                }}
                onSubmit={(values) => void assignments.add(values)}
              />
            </div>
            {open && (
              <ul>
                {items.map((work) => (
                  <Item key={work.id} work={work} />
                ))}
              </ul>
            )}
          </section>
        );
      })}
    </WithSidebar>
  );
}
