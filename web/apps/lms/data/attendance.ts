import { sum } from 'd3-array';
import { day, toDate, type When } from '../../../kit/data/dates';
import { isDayOff } from '../../../kit/data/days-off';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import { SEEDED_COURSES, type Course } from './courses';
import { isStruggling, type Student } from './students';

export const PRESENCES = ['Present', 'Late', 'Absent'] as const;
export type Presence = (typeof PRESENCES)[number];
export const CREDIT: Record<Presence, number> = { Present: 100, Late: 80, Absent: 0 };

const RECENT = times(70, (index) => day(-index))
  .filter((when) => !isDayOff(toDate(when)))
  .map((when) => ({
    when,
    weekday: toDate(when).getDay(),
  }));
const MEETINGS = SEEDED_COURSES.map(({ days }) =>
  RECENT.filter(({ weekday }) => days.includes(weekday))
    .slice(0, 12)
    .map(({ when }) => when),
);
/** The latest is first. */
export const meetingsOf = ({ series }: Course): When[] => nth(MEETINGS, series);

const roll = slot<Record<string, Presence>>('data', 'lms.attendance', {});
const rollKey = (course: Course, student: Student, when: When): string =>
  `${course.id} ${student.id} ${when}`;

export function takeRoll(
  course: Course,
  who: readonly Student[],
  when: When,
  presence: Presence,
): void {
  roll.set({
    ...roll.get(),
    ...Object.fromEntries(who.map((student) => [rollKey(course, student, when), presence])),
  });
}

/** Gives a student's presence at each of a course's meetings. */
export function useAttendance(): (student: Student, course: Course) => Presence[] {
  const taken = roll.use();
  return (student, course) => {
    const dice = seeded(`roll ${course.id} ${student.id}`);
    const odds = isStruggling(student) ? 0.27 : 0.04;
    return meetingsOf(course).map((when) => {
      const usual = dice.chance(odds) ? 'Absent' : dice.chance(odds + 0.04) ? 'Late' : 'Present';
      return taken[rollKey(course, student, when)] ?? usual;
    });
  };
}

export const attendanceRate = (record: readonly Presence[]): number =>
  sum(record, (each) => CREDIT[each]) / record.length;
