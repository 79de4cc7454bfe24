import { sum } from 'd3-array';
import { day, type When } from '../../../kit/data/dates';
import { share, toCents } from '../../../kit/data/numbers';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Student } from './students';
import { SCHEME, letterOf, termName } from './university';

export const DEGREE_CREDITS = 120;
export const WITHDRAWN = 'W';

/** Four for each semester, in the order that they are taken. */
const CURRICULUM = [
  'WRIT 101 College Writing',
  'BIOL 110 Cells and Organisms',
  'MATH 121 Calculus I',
  'ENVS 101 Earth Systems',
  'CHEM 111 General Chemistry',
  'MATH 122 Calculus II',
  'ECON 101 Microeconomics',
  'SPAN 102 Elementary Spanish',
  'BIOL 215 Ecology and Evolution',
  'ECON 102 Macroeconomics',
  'HIST 160 The American City',
  'SPAN 201 Intermediate Spanish',
  'GEOL 201 Physical Geology',
  'POLS 210 Public Policy',
  'CSCI 140 Computing with Data',
  'PHIL 230 Ethics',
  'PHYS 151 Mechanics',
  'ENVS 305 Climate Science',
  'SOCI 250 Research Methods',
  'ARTS 120 Drawing',
  'BIOL 330 Conservation Biology',
  'POLS 345 Land Use Law',
  'ANTH 220 Food and Culture',
  'MATH 240 Linear Algebra',
  'ENVS 410 Field Practicum',
  'GEOG 360 Transportation',
  'LITR 270 Nature Writing',
  'ENVS 480 Senior Seminar',
];

export interface Line {
  code: string;
  title: string;
  credits: number;
  grade: string;
}
export interface Term {
  name: string;
  lines: Line[];
}
export interface Totals {
  attempted: number;
  earned: number;
  points: number;
  gpa: number;
}

export const gradeChanges = collection<{
  id: string;
  studentId: string;
  code: string;
  grade: string;
  reason: string;
}>('lms.gradeChanges', []);
export const orders = collection<{ id: string; studentId: string; recipient: string; at: When }>(
  'lms.orders',
  [
    { id: 'TR-101', studentId: 'S-1001', recipient: 'Tidewater Field Fellowship', at: day(-6) },
    { id: 'TR-102', studentId: 'S-1001', recipient: 'Lakemont Parks District', at: day(-140) },
  ],
);

export const qualityPoints = ({ credits, grade }: Line): number =>
  toCents(credits * (SCHEME.find(([letter]) => letter === grade)?.[2] ?? 0));

/** An F earns no credit but counts in the GPA. A withdrawal does neither. */
export function totalsOf(terms: readonly Term[]): Totals {
  const lines = terms.flatMap((term) => term.lines);
  const creditsBut = (...grades: string[]): number =>
    sum(lines, ({ grade, credits }) => (grades.includes(grade) ? 0 : credits));
  const points = sum(lines, qualityPoints);
  return {
    attempted: creditsBut(),
    earned: creditsBut('F', WITHDRAWN),
    points,
    gpa: toCents(share(points, creditsBut(WITHDRAWN))),
  };
}

export function academicStanding({ attempted, gpa }: Totals): string {
  if (attempted === 0) return 'New student';
  return gpa >= 3.6 ? 'Dean’s list' : gpa >= 2 ? 'Good standing' : 'Probation';
}

export function useTerms(): (student: Student) => Term[] {
  const changes = gradeChanges.use();
  return ({ id, terms, usual }) => {
    const dice = seeded(`transcript ${id}`);
    return times(terms, (term) => ({
      name: termName(term - terms),
      lines: CURRICULUM.slice(term * 4, term * 4 + 4).map((course, place) => {
        const [code, first] = [course.slice(0, 8), letterOf(usual + dice.between(-6, 6))];
        const grade =
          changes.find((each) => each.studentId === id && each.code === code)?.grade ?? first;
        return { code, grade, title: course.slice(9), credits: place === 3 ? 3 : 4 };
      }),
    }));
  };
}
