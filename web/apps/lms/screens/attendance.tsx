import clsx from 'clsx';
import { Check, Clock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dateFormat } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Choice } from '../../../kit/views/list-tools';
import { Avatar } from '../../../kit/views/record';
import {
  CREDIT,
  PRESENCES,
  attendanceRate,
  meetingsOf,
  takeRoll,
  useAttendance,
} from '../data/attendance';
import { rosterOf } from '../data/courses';
import { Heading } from '../parts/page';
import { useCourse } from '../parts/place';

const meetingName = dateFormat({ weekday: 'long', month: 'short', day: 'numeric' });
const LOOKS = {
  Present: { Icon: Check, text: 'text-safe', bar: 'h-3 bg-safe/70' },
  Late: { Icon: Clock, text: 'text-caution', bar: 'h-2 bg-caution' },
  Absent: { Icon: X, text: 'text-danger', bar: 'h-1 bg-danger' },
};

export default function RollCall(): ReactNode {
  const [course, recordOf] = [useCourse(), useAttendance()];
  const [meetings, roster] = [meetingsOf(course), rosterOf(course)];
  const [chosen, setChosen] = useView('meeting', '');
  const index = Math.max(0, meetings.indexOf(chosen));
  const when = nth(meetings, index);
  const seats = roster.map((student) => ({ student, record: recordOf(student, course) }));
  return (
    <>
      <Heading
        title="Roll Call"
        note={`Press a seat to change it. Late earns ${CREDIT.Late}% credit.`}
      >
        <Choice
          label="Class meeting"
          value={when}
          options={meetings.map((each) => [each, meetingName(each)] as const)}
          onChange={setChosen}
        />
        <Button onClick={() => takeRoll(course, roster, when, 'Present')}>
          <Check /> Mark All Present
        </Button>
      </Heading>
      <div className="grid gap-4 rounded-sm bg-well p-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="flex-1 font-bold">{course.room}</p>
          <p className="rounded-b-xl border bg-card px-20 py-1 text-xs tracking-widest text-soft uppercase">
            Lectern
          </p>
          <p role="status" className="flex flex-1 justify-end gap-4 whitespace-nowrap">
            {PRESENCES.map((each) => (
              <strong key={each} className={LOOKS[each].text}>
                {seats.filter(({ record }) => record[index] === each).length}{' '}
                {each.toLowerCase()}{' '}
              </strong>
            ))}
          </p>
        </div>
        <ul
          aria-label="Seating chart"
          className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-6"
        >
          {seats.map(({ student, record }) => {
            const presence = nth(record, index);
            const { Icon, text } = LOOKS[presence];
            return (
              <li key={student.id} className="xl:nth-[6n+3]:me-3 xl:nth-[6n+4]:ms-3">
                <button
                  type="button"
                  aria-label={`${student.name}: ${presence}`}
                  onClick={() =>
                    takeRoll(
                      course,
                      [student],
                      when,
                      nth(PRESENCES, PRESENCES.indexOf(presence) + 1),
                    )
                  }
                  className={clsx(
                    'grid w-full grid-cols-1 justify-items-center gap-0.5 rounded-sm border border-t-3 border-t-current bg-card p-2.5 hover:shadow-md',
                    text,
                  )}
                >
                  <Avatar name={student.name} className="text-base" />
                  <strong className="max-w-full truncate text-ink">{student.name}</strong>
                  <span className="flex items-center gap-1 text-[13px] font-semibold">
                    <Icon className="size-4" /> {presence}
                  </span>
                  <span className="flex items-end gap-0.5 text-xs leading-none text-soft">
                    {record.toReversed().map((each, place) => (
                      <span key={place} className={clsx('w-1', LOOKS[each].bar)} />
                    ))}
                    <span className="ms-1.5">{Math.round(attendanceRate(record))}%</span>
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}
