import { emailOf } from '../../../kit/data/people';
import { nationalId } from '../../../kit/data/secrets';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { DOMAIN, ME } from './university';

export const RANKS = ['Lecturer', 'Assistant Professor', 'Associate Professor', 'Professor'];

export interface Teacher {
  id: string;
  name: string;
  rank: string;
  department: string;
  field: string;
  email: string;
  office: string;
  hours: string;
  since: number;
  salary: number;
  ssn: string;
  number: string;
}

const ROWS: [name: string, rank: number, department: string, field: string][] = [
  [ME, 3, 'Environmental Studies', 'Urban forests, stormwater'],
  ['Paula Reyes', 2, 'Mathematics', 'Survey sampling'],
  ['Anders Whitlock', 2, 'Geography', 'Cartography, transit access'],
  ['Tomas Echeverria', 1, 'Economics', 'Energy markets'],
  ['Lenore Achebe', 0, 'English', 'Science journalism'],
  ['Hyun-woo Baek', 3, 'Biology', 'Pollinator networks'],
  ['Odile Marchetti', 1, 'Environmental Studies', 'Coastal wetlands'],
  ['Samuel Tesfaye', 2, 'Economics', 'Housing policy'],
  ['Greta Solheim', 3, 'Mathematics', 'Dynamical systems'],
  ['Nadia Karimi', 1, 'Biology', 'Soil microbes'],
  ['Walter Penhallow', 0, 'Geography', 'Drone surveying'],
  ['Josephine Laurent', 2, 'English', 'Nature writing'],
];

const dice = seeded('lms faculty');
export const faculty = collection<Teacher>(
  'lms.faculty',
  ROWS.map(([name, rank, department, field], index) => ({
    id: `F-${101 + index}`,
    name,
    department,
    field,
    rank: nth(RANKS, rank),
    email: emailOf(name, DOMAIN),
    office: `${dice.pick(['Harlan Hall', 'Old Main', 'Whitcomb'])} ${dice.between(201, 340)}`,
    hours: dice.pick(['Mon and Wed, 2–4 PM', 'Tue, 9 AM–noon', 'Thu, 1–4 PM', 'Fri, 10 AM–noon']),
    since: new Date().getFullYear() - rank * 5 - dice.between(1, 4),
    salary: 62_000 + rank * 22_000 + dice.between(0, 90) * 100,
    ssn: nationalId(dice),
    number: `E${dice.digits(7)}`,
  })),
);
