import { day, type When } from '../../../kit/data/dates';
import { emailOf } from '../../../kit/data/people';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';

export const ME = 'Petra Rosen';
export const SPONSOR = 'Halvern Therapeutics';
export const ROLES = [
  'Study Director',
  'Clinical Research Associate',
  'Safety Physician',
  'Medical Science Liaison',
  'Field Representative',
  'Quality Assurance',
];

export const TERRITORIES = [
  { name: 'Atlantic', rep: 'Marcus Bell', states: ['MA', 'NC', 'GA'] },
  { name: 'Great Lakes', rep: 'Joanna Pike', states: ['IL', 'OH', 'MN'] },
  { name: 'Southwest', rep: 'Teodoro Salas', states: ['TX', 'CO', 'AZ'] },
  { name: 'Pacific', rep: 'Hana Mori', states: ['WA', 'OR', 'CA'] },
];
export const repOf = (territory: string): string =>
  TERRITORIES.find(({ name }) => name === territory)?.rep ?? '';

export interface User {
  id: string;
  name: string;
  email: string;
  role: string;
  trained: When;
  active: boolean;
}

const STAFF: [name: string, role: string][] = [
  [ME, 'Study Director'],
  ['Anders Holm', 'Safety Physician'],
  ['Celia Marsh', 'Clinical Research Associate'],
  ['Devon Achebe', 'Clinical Research Associate'],
  ['Noor Siddiqui', 'Medical Science Liaison'],
  ['Walter Finch', 'Quality Assurance'],
  ...TERRITORIES.map(({ rep }): [string, string] => [rep, 'Field Representative']),
];
export const users = collection<User>(
  'pharma.users',
  STAFF.map(([name, role], index) => ({
    id: `USR-${101 + index}`,
    name,
    role,
    email: emailOf(name, 'halvern.example'),
    trained: day(-30 - index * 31),
    active: true,
  })),
);

const dice = seeded('pharma gateways');
export const gateways = collection(
  'pharma.gateways',
  ['E2B safety gateway', 'Randomization service', 'Central lab feed'].map((name, index) => ({
    id: `INT-${index + 1}`,
    name,
    key: apiKey(dice),
    issued: day(-dice.between(40, 300)),
  })),
);

export const policy = slot('data', 'pharma.policy', {
  annualCap: 25_000,
  mealCap: 125,
  sampleLimit: 12,
});
export const display = slot('data', 'pharma.display', {
  studyDays: false,
  screenFailures: false,
  procedures: true,
  compact: false,
});
