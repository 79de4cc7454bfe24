import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { at, dayOf, workday } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { Calendar } from '../../../kit/views/calendar';
import { seriesColour } from '../../../kit/views/chart-colours';
import { FormSheet } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { useBook } from '../data/book';
import { courseOptions, courses } from '../data/courses';
import { events } from '../data/events';
import { ComingUp } from '../parts/coursework';
import { Heading, WithSidebar } from '../parts/page';
import { pathTo, useCourse } from '../parts/place';

export default function CourseCalendar(): ReactNode {
  const [all, meetings, book, current, navigate] = [
    courses.use(),
    events.use(),
    useBook(),
    useCourse(),
    useNavigate(),
  ];
  const [hidden, setHidden] = useView<string[]>('hidden', []);
  const [editing, setEditing] = useView<{ id?: string; start?: string }>('event', {});
  const shown = all.filter(({ id }) => !hidden.includes(id));
  const event = meetings.find(({ id }) => id === editing.id);
  const { title = '', courseId = current.id, start = editing.start, place = '' } = event ?? {};
  const entries = shown.flatMap((course) => [
    ...book.workIn(course).map((work) => ({
      id: work.id,
      title: `${course.code} ${work.title}`,
      start: dayOf(work.due),
      series: course.series,
      isWork: true,
    })),
    ...meetings
      .filter((each) => each.courseId === course.id)
      .map((each) => ({ ...each, detail: each.place, series: course.series, isWork: false })),
  ]);
  return (
    <WithSidebar
      side={
        <>
          <Panel title="Calendars">
            {all.map(({ id, code, title: name, series }) => (
              <label key={id} className="flex items-center gap-2.5 py-1">
                <input
                  type="checkbox"
                  className="size-4"
                  style={{ accentColor: seriesColour(series) }}
                  checked={!hidden.includes(id)}
                  onChange={() => setHidden(toggled(hidden, id))}
                />
                {code} {name}
              </label>
            ))}
          </Panel>
          <ComingUp courses={shown} />
        </>
      }
    >
      <Heading title="Calendar">
        <Button onClick={() => setEditing({ start: at(workday(1), 10) })}>
          <Plus /> New Event
        </Button>
      </Heading>
      <Calendar
        events={entries}
        onCreate={(when) => setEditing({ start: when })}
        onOpen={({ id, isWork }) =>
          isWork ? void navigate(pathTo('assignment', id)) : setEditing({ id })
        }
      />
      {start && (
        <FormSheet
          title={event ? `Edit ${title}` : 'Create an event'}
          initial={{ title, courseId, start, place }}
          onClose={() => setEditing({})}
          fields={[
            { name: 'title', label: 'Title' },
            { name: 'courseId', label: 'Course', options: courseOptions },
            { name: 'start', label: 'Starts', type: 'datetime-local' },
            { name: 'place', label: 'Location', optional: true },
          ]}
          onSubmit={(values) => (event ? events.update(event.id, values) : void events.add(values))}
        />
      )}
    </WithSidebar>
  );
}
