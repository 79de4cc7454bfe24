import { at, daysFromToday, plusDays, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { seeded } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import type { Post } from '../../../kit/views/inbox';
import { SEEDED_ASSIGNMENTS, type Assignment } from './assignments';
import { CRITERIA, UNRATED, rubricTotal } from './rubric';
import { isStruggling, type Student } from './students';

export const STATUSES = ['Late', 'Missing', 'Excused'] as const;

/** One student's work on one assignment. */
export interface Mark {
  score: number | null;
  status: (typeof STATUSES)[number] | '';
  submitted: When;
  ratings: number[];
  comments: Post[];
}

const BLANK: Mark = {
  score: null,
  status: '',
  submitted: '',
  ratings: CRITERIA.map(() => UNRATED),
  comments: [],
};
const GRADED_WITHIN_DAYS = 8;

export const markKey = (student: Student, assignment: Assignment): string =>
  `${student.id} ${assignment.id}`;

/** Their dates are worked out once, and not for each student. */
const FALLEN_DUE = new Map(
  SEEDED_ASSIGNMENTS.map((each) => ({
    ...each,
    age: -daysFromToday(each.due),
    dayAfter: plusDays(each.due, 1),
  }))
    .filter(({ age }) => age >= 0)
    .map((each) => [each.id, each]),
);

function seedMark(student: Student, assignmentId: string): Mark {
  const assignment = FALLEN_DUE.get(assignmentId);
  if (!assignment) return BLANK;
  const { due, dayAfter, age, points, group } = assignment;
  const dice = seeded(markKey(student, assignment));
  const slips = student.usual > 92 || group === 'Exams' ? 0 : isStruggling(student) ? 0.2 : 0.03;
  if (dice.chance(slips))
    return {
      ...BLANK,
      status: isStruggling(student) || group === 'Homework' ? 'Missing' : 'Excused',
    };
  const late = dice.chance(slips * 2.5);
  const handedIn: Mark = {
    ...BLANK,
    status: late ? 'Late' : '',
    submitted: at(late ? dayAfter : due, dice.between(9, 22), dice.between(0, 59)),
  };
  if (age < GRADED_WITHIN_DAYS && (student.id === 'S-1001' || dice.chance(0.5))) return handedIn;
  const form = (): number => Math.min(100, student.usual + dice.between(-8, 7));
  if (group !== 'Papers') return { ...handedIn, score: Math.round((points * form()) / 100) };
  const ratings = CRITERIA.map(form).map((each) => [94, 80, 64].filter((bar) => each < bar).length);
  return { ...handedIn, ratings, score: rubricTotal(points, ratings) };
}

// Seeded on first sight, since most screens need only one course's marks.
const seen = new Map<string, Mark>();
export const markChanges = slot<Record<string, Mark>>('data', 'lms.marks', {});

export function markIn(
  changes: Record<string, Mark>,
  student: Student,
  assignment: Assignment,
): Mark {
  const key = markKey(student, assignment);
  const mark = seen.get(key) ?? seedMark(student, assignment.id);
  seen.set(key, mark);
  return changes[key] ?? mark;
}

export function changeMark(student: Student, assignment: Assignment, change: Partial<Mark>): void {
  const changes = markChanges.get();
  markChanges.set({
    ...changes,
    [markKey(student, assignment)]: { ...markIn(changes, student, assignment), ...change },
  });
}

export const needsGrading = ({ submitted, score, status }: Mark): boolean =>
  submitted !== '' && score === null && (status === '' || status === 'Late');

/** A score ends Missing or Excused. Late work stays late. */
export const scored = ({ status }: Mark, score: number | null): Partial<Mark> => ({
  score,
  status: status === 'Late' ? status : '',
});

/** The change that a gradebook entry asks for, or a sentence that refuses it. */
export function readEntry(
  typed: string,
  mark: Mark,
  { title, points }: Assignment,
): Partial<Mark> | string {
  const entry = typed.trim().toLowerCase();
  if (entry === '') return scored(mark, null);
  if (entry === 'ex' || entry === 'excused') return { status: 'Excused' };
  if (entry === 'mi' || entry === 'missing') return { status: 'Missing' };
  if (!/^-?\d*\.?\d+ ?%?$/.test(entry))
    return 'Enter points, a percentage such as 85%, EX for excused or MI for missing.';
  const score = toCents(parseFloat(entry) * (entry.endsWith('%') ? points / 100 : 1));
  if (entry.startsWith('-')) return 'A score cannot be negative.';
  return score > points ? `${title} is out of ${points} points.` : scored(mark, score);
}
