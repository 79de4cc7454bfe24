import { startOfWeek } from 'date-fns';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { at, dateFormat, day, plusDays, toDay } from '../../../kit/data/dates';
import { times } from '../../../kit/data/seeded';
import { IconButton } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListSearch } from '../../../kit/views/list-tools';
import { Planner } from '../../../kit/views/planner';
import { courses, rosterOf, type Course } from '../data/courses';
import { ME, TERM } from '../data/university';
import { Heading } from '../parts/page';
import { pathTo } from '../parts/place';

const weekday = dateFormat({ weekday: 'long' });
const column = columnsOf<Course>();
const columns = [
  column.link(
    'Course',
    ({ code, title }) => `${code}: ${title}`,
    ({ id }) => pathTo('course', id),
  ),
  column.text('Instructor', 'teacher'),
  column.text('Room', 'room'),
  column.text('Enrolled as', ({ teacher }) => (teacher === ME ? 'Teacher' : 'Program lead')),
  column.number('Credits', 'credits'),
  column.number('Students', (course) => rosterOf(course).length),
  column.actions(
    ({ id, code, favorite }) => (
      <IconButton
        label={`Favorite ${code}`}
        aria-pressed={favorite}
        onClick={() => courses.update(id, { favorite: !favorite })}
      >
        <Star className={favorite ? 'fill-current text-caution' : undefined} />
      </IconButton>
    ),
    'On dashboard',
  ),
];

export default function Courses(): ReactNode {
  const navigate = useNavigate();
  const list = useList('Courses', courses.use(), { columns });
  const week = times(5, (index) => plusDays(toDay(startOfWeek(new Date())), index + 1));
  return (
    <>
      <Heading title="All Courses" note={TERM}>
        <ListSearch list={list} />
      </Heading>
      <Grid list={list} />
      <section aria-label="Weekly timetable" className="[--hour:2.6em]">
        <Planner
          onOpen={({ id }) => void navigate(pathTo('course', id))}
          columns={week.map((when, index) => ({
            title: weekday(when),
            day: when,
            marked: when === day(),
            events: list.rows
              .filter(({ days }) => days.includes(index + 1))
              .map(({ id, code, title, room, hour, series }) => ({
                id,
                series,
                title: `${code} ${title}`,
                detail: room,
                start: at(when, hour),
                minutes: 75,
              })),
          }))}
        />
      </section>
    </>
  );
}
