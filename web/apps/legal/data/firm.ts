import { workday } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';

export const FIRM_NAME = 'Aldous, Marchetti & Pike LLP';
export const ME = 'Helen Marchetti';
export const CLE_REQUIRED = { General: 20, Ethics: 4 };

export interface Timekeeper {
  id: string;
  name: string;
  title: string;
  rate: number;
  /** Empty for those who are not lawyers. */ barNumber: string;
}

const STAFF: [name: string, title: string, rate: number, barNumber: string][] = [
  [ME, 'Partner', 620, '184220'],
  ['Conrad Pike', 'Partner', 585, '171903'],
  ['Ngozi Adebayo', 'Senior associate', 440, '240117'],
  ['Samuel Ostrow', 'Associate', 335, '288461'],
  ['Lucia Ferrand', 'Paralegal', 175, ''],
];
export const SEEDED_TIMEKEEPERS = STAFF.map(
  ([name, title, rate, barNumber], index): Timekeeper => ({
    id: `TK-${index + 1}`,
    name,
    title,
    rate,
    barNumber,
  }),
);
export const timekeepers = collection('legal.timekeepers', SEEDED_TIMEKEEPERS);
export const NAMES = SEEDED_TIMEKEEPERS.map(({ name }) => name);
export const LAWYERS = SEEDED_TIMEKEEPERS.filter(({ barNumber }) => barNumber);
export const initialsOf = (name: string): string => name.replace(/[^A-Z]/g, '');

export const firmSettings = slot('data', 'legal.settings', {
  address: '200 Chancery Row, Suite 1400, Port Alden',
  termsDays: 30,
  dailyTarget: 7,
  trustMinimum: 7500,
  lineNumbers: true,
  showRates: true,
  mailDays: true,
});

const COURSES: [title: string, kind: keyof typeof CLE_REQUIRED, hours: number][] = [
  ['Trial advocacy institute', 'General', 12],
  ['Client trust accounting', 'Ethics', 2],
  ['Electronic discovery update', 'General', 6],
  ['Conflicts and lateral hires', 'Ethics', 2],
  ['Appellate brief writing', 'General', 3.5],
];
export const credits = collection(
  'legal.credits',
  LAWYERS.flatMap(({ name }, place) =>
    COURSES.slice(0, 5 - place).map(([course, kind, hours], index) => ({
      id: `CLE-${place + 1}${index}`,
      lawyer: name,
      course,
      kind,
      hours,
      taken: workday(-12 - index * 41 - place * 3),
    })),
  ),
);

export const SEEDED_WALLS = [
  {
    id: 'W-1',
    matterId: 'M-1042',
    person: 'Samuel Ostrow',
    reason: 'Worked for Dravenmoor Freight at his former firm.',
  },
  {
    id: 'W-2',
    matterId: 'M-1038',
    person: 'Conrad Pike',
    reason: 'His brother sits on the defendant’s board.',
  },
  {
    id: 'W-3',
    matterId: 'M-1035',
    person: 'Ngozi Adebayo',
    reason: 'Clerked for the judge while the case was pending.',
  },
];
export const walls = collection('legal.walls', SEEDED_WALLS);
export const isScreened = (person: string, matterId: string, by = walls.all()): boolean =>
  by.some((wall) => wall.person === person && wall.matterId === matterId);
