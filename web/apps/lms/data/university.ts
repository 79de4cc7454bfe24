import { day, toDate } from '../../../kit/data/dates';
import { slot } from '../../../kit/state/visitor';

export const UNIVERSITY = 'Alderwick University';
export const DOMAIN = 'alderwick.example';
export const ME = 'Miriam Thorne';

/** The coursework is dated around this day, so early January still belongs to the fall. */
const midterm = toDate(day(-24));
const half = midterm.getFullYear() * 2 + (midterm.getMonth() < 6 ? 0 : 1);

/** A semester, counted from this one. The past is negative. */
export const termName = (offset = 0): string =>
  `${(half + offset) % 2 === 0 ? 'Spring' : 'Fall'} ${Math.floor((half + offset) / 2)}`;
export const TERM = termName();

export const settings = slot('data', 'lms.settings', {
  missingIsZero: true,
  latePenalty: false,
  plusMinus: true,
  anonymous: false,
  announcement: `Registration for ${termName(1)} is open. Please clear your advisees’ holds before their time slots.`,
});
export type Settings = ReturnType<typeof settings.get>;

/** Each letter with its lowest percentage and its grade points. */
export const SCHEME = [
  ['A', 93, 4],
  ['A-', 90, 3.7],
  ['B+', 87, 3.3],
  ['B', 83, 3],
  ['B-', 80, 2.7],
  ['C+', 77, 2.3],
  ['C', 73, 2],
  ['C-', 70, 1.7],
  ['D+', 67, 1.3],
  ['D', 60, 1],
  ['F', 0, 0],
] as const;

export function letterOf(percentage: number, plusMinus = true): string {
  const letter = SCHEME.find(([, lowest]) => percentage >= lowest)?.[0] ?? 'F';
  return plusMinus ? letter : letter.charAt(0);
}
