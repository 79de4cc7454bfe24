import { day, type When } from '../../../kit/data/dates';
import { address, emailOf, people, type Address } from '../../../kit/data/people';
import { iban, nationalId, routingNumber } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { DOMAIN, ME } from './university';

export const MAJORS = [
  'Environmental Studies',
  'Biology',
  'Economics',
  'Geography',
  'Public Policy',
  'Statistics',
];
export const HOLDS = ['Advising', 'Bursar', 'Immunization'];
const ADVISORS = [ME, 'Anders Whitlock', 'Paula Reyes', 'Tomas Echeverria'];

export interface Student extends Address {
  id: string;
  name: string;
  email: string;
  major: string;
  advisor: string;
  /** Semesters finished before this one. */
  terms: number;
  /** The percentage that their seeded grades gather round. */
  usual: number;
  hold: string;
  born: When;
  number: string;
  ssn: string;
  routing: string;
  iban: string;
}

export function newStudent(name: string, major: string, terms = 0): Omit<Student, 'id'> {
  const dice = seeded(name);
  return {
    ...address(dice),
    name,
    major,
    terms,
    email: emailOf(name, DOMAIN),
    advisor: dice.pick(ADVISORS),
    usual: dice.between(78, 96),
    hold: '',
    born: day(-6600 - terms * 182 - dice.between(0, 300)),
    number: `A${dice.digits(8)}`,
    ssn: nationalId(dice),
    routing: routingNumber(dice),
    iban: iban(dice),
  };
}

const STRUGGLING = [1, 8, 15, 21, 28];

/** Scenarios follow the first two: one on the dean's list, and one at risk. */
export const SEEDED_STUDENTS: Student[] = [
  'Maya Aldana',
  'Travis Marsden',
  ...people(seeded('lms students'), 34).map(({ name }) => name),
].map((name, index) => ({
  id: `S-${1001 + index}`,
  ...newStudent(
    name,
    nth(MAJORS, index + Math.floor(index / 6)),
    nth([5, 3, 4, 6, 2, 5, 7], index),
  ),
  ...(index === 0 && { usual: 94, advisor: ME }),
  ...(STRUGGLING.includes(index) && { usual: 69 + (index % 5) }),
  hold: index % 7 === 1 ? nth(HOLDS, index) : '',
}));

/** Just enrolled by Admissions, and in no course yet. */
export const ENTERING: Student[] = ['Ingrid Salcedo', 'Kofi Tremaine', 'Lucia Barrington'].map(
  (name, index) => ({
    id: `S-${1001 + SEEDED_STUDENTS.length + index}`,
    ...newStudent(name, nth(MAJORS, index * 2)),
  }),
);

export const students = collection('lms.students', [...SEEDED_STUDENTS, ...ENTERING]);

export const classOf = ({ terms }: Student): string =>
  nth(['First-year', 'Sophomore', 'Junior', 'Senior'], Math.floor(terms / 2));
export const familyFirst = ({ name }: Student): string => name.replace(/^(.*) (\S+)$/, '$2, $1');
export const isStruggling = ({ usual }: Student): boolean => usual < 75;
