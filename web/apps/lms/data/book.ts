import { mean, sum } from 'd3-array';
import { toCents } from '../../../kit/data/numbers';
import { assignments, type Assignment } from './assignments';
import { GROUPS, rosterOf, type Course, type Group } from './courses';
import { markChanges, markIn, needsGrading, type Mark } from './marks';
import type { Student } from './students';
import { letterOf, settings, type Settings } from './university';

export const LATE_PENALTY = 0.1;

/** Percentages, each absent until something in it counts. */
export interface Standing {
  groups: Partial<Record<Group, number>>;
  total?: number;
  letter: string;
  missing: number;
}

export interface Book {
  workIn: (course: Course) => Assignment[];
  mark: (student: Student, assignment: Assignment) => Mark;
  /** The points that count, after the late and missing policies. */
  earned: (student: Student, assignment: Assignment) => number | undefined;
  standing: (student: Student, course: Course) => Standing;
  average: (course: Course) => number | undefined;
  ungraded: (course: Course, assignment: Assignment) => number;
}

function counted({ score, status }: Mark, points: number, policy: Settings): number | undefined {
  if (status === 'Missing') return policy.missingIsZero ? 0 : undefined;
  if (status === 'Excused' || score === null) return undefined;
  return status === 'Late' && policy.latePenalty
    ? toCents(Math.max(0, score - points * LATE_PENALTY))
    : score;
}

export const gradeText = (percentage?: number): string =>
  percentage === undefined ? '–' : `${percentage.toFixed(1)}%`;

/** Every grade in the app is worked out here. */
export function useBook(): Book {
  const [changes, policy] = [markChanges.use(), settings.use()];
  const published = assignments
    .use()
    .filter((each) => each.published)
    .toSorted((a, b) => a.due.localeCompare(b.due));
  const workIn: Book['workIn'] = ({ id }) => published.filter(({ courseId }) => courseId === id);
  const mark: Book['mark'] = (student, assignment) => markIn(changes, student, assignment);
  const earned: Book['earned'] = (student, assignment) =>
    counted(mark(student, assignment), assignment.points, policy);

  function standing(student: Student, course: Course): Standing {
    const work = workIn(course).map((each) => {
      const own = mark(student, each);
      return {
        group: each.group,
        points: each.points,
        status: own.status,
        score: counted(own, each.points, policy),
      };
    });
    const groups: Standing['groups'] = {};
    for (const group of GROUPS) {
      const graded = work.filter((each) => each.group === group && each.score !== undefined);
      if (graded.length > 0)
        groups[group] =
          (100 * sum(graded, ({ score }) => score)) / sum(graded, ({ points }) => points);
    }
    // A group with nothing graded gives its weight to the others.
    const weight = sum(GROUPS, (group) => (group in groups ? course.weights[group] : 0));
    // Rounded as it is shown, so that the letter agrees with the figure beside it.
    const total =
      weight > 0
        ? Math.round(
            (10 * sum(GROUPS, (group) => (groups[group] ?? 0) * course.weights[group])) / weight,
          ) / 10
        : undefined;
    return {
      groups,
      total,
      letter: total === undefined ? '' : letterOf(total, policy.plusMinus),
      missing: work.filter(({ status }) => status === 'Missing').length,
    };
  }

  return {
    workIn,
    mark,
    earned,
    standing,
    average: (course) => mean(rosterOf(course), (student) => standing(student, course).total),
    ungraded: (course, assignment) =>
      rosterOf(course).filter((student) => needsGrading(mark(student, assignment))).length,
  };
}
