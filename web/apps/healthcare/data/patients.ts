import { differenceInYears } from 'date-fns';
import { toDate, toDay, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { CONDITIONS, DIABETES, type Condition } from './conditions';

/** A made-up person. Phone numbers are 555-01xx and national ids start with 666: neither is issued. */
export interface Patient {
  id: string;
  family: string;
  given: string;
  sex: 'F' | 'M';
  born: When;
  nationalId: string;
  phone: string;
  payer: string;
  memberId: string;
  /** As reported at registration. The allergy list starts from these. */
  reported: [agent: string, reaction: string][];
  condition: Condition;
}

const FAMILIES =
  'Abernathy Baptiste Castellano Delacroix Eriksen Fairbanks Gutiérrez Haddad Ishikawa Jankowski Kowalczyk Lindgren Mbeki Nakamura Okafor Pellegrino Quigley Rasmussen Sandoval Thibodeaux Underhill Vasquez Whitaker Xiong Yilmaz Zielinski Brennan Chaudhry Dubois Esposito Fontaine Gallagher Hoang Iverson Kaplan Moreau Novak Osei Petrov'.split(
    ' ',
  );
const GIVEN = {
  F: 'Amara Beatrice Carmen Dolores Elena Farah Grace Hannah Imani Joyce Leila Naomi Rosalind Tessa'.split(
    ' ',
  ),
  M: 'Andre Bernard Caleb Dmitri Emeka Felix Gordon Hassan Isaac Julian Kenji Lionel Martin Omar'.split(
    ' ',
  ),
};
const PAYERS = [
  'Harborline PPO',
  'Summit Mutual HMO',
  'Bluestem Health Plan',
  'Keystone Ridge EPO',
];
const ALLERGIES: Patient['reported'][] = [
  [],
  [],
  [['Sulfonamides', 'rash']],
  [['Latex', 'contact dermatitis']],
  [],
  [
    ['Codeine', 'nausea'],
    ['Shellfish', 'hives'],
  ],
];

/** The patient whom the shipped scenarios follow. */
export const STORY_PATIENT: Patient = {
  id: '10482913',
  family: 'Alvarez',
  given: 'Maria',
  sex: 'F',
  born: '1968-03-14',
  nationalId: '666-41-7302',
  phone: '(312) 555-0147',
  payer: 'Harborline PPO',
  memberId: 'HPP448120937',
  reported: [
    ['Penicillin', 'anaphylaxis'],
    ['Iodinated contrast', 'hives'],
  ],
  condition: DIABETES,
};

const dice = seeded(7_203_311);

export const PATIENTS: readonly Patient[] = [
  STORY_PATIENT,
  ...FAMILIES.map((family, index): Patient => {
    const sex = dice.pick(['F', 'M'] as const);
    const payer = dice.pick(PAYERS);
    return {
      id: `1${dice.digits(5)}${String(index).padStart(2, '0')}`,
      family,
      given: dice.pick(GIVEN[sex]),
      sex,
      born: toDay(new Date(dice.between(1944, 1984), dice.between(0, 11), dice.between(1, 28))),
      nationalId: `666-${dice.between(10, 99)}-${dice.between(1000, 9999)}`,
      phone: `(312) 555-01${dice.digits(2)}`,
      payer,
      memberId: payer.slice(0, 3).toUpperCase() + dice.digits(9),
      reported: dice.pick(ALLERGIES),
      condition: dice.pick(CONDITIONS),
    };
  }),
];

export const findPatient = (id: string | undefined): Patient | undefined =>
  PATIENTS.find((patient) => patient.id === id);

export const nameOf = ({ family, given }: Patient): string => `${family}, ${given}`;

export const fullName = ({ family, given }: Patient): string => `${given} ${family}`;
export const ageOf = ({ born }: Patient): number => differenceInYears(new Date(), toDate(born));

/** A row of one patient's chart. */
export interface Charted {
  id: string;
  patientId: string;
}

/** Rows are only ever made for patients who are on file, and none is ever removed. */
export const patientOf = ({ patientId }: Pick<Charted, 'patientId'>): Patient =>
  findPatient(patientId) ?? STORY_PATIENT;

export const inChart = <Row extends Charted>(rows: readonly Row[], patient: Patient): Row[] =>
  rows.filter(({ patientId }) => patientId === patient.id);

/** Seeds a collection with each patient's rows, numbered in one series. */
export function forEveryChart<Row>(
  prefix: string,
  rowsOf: (patient: Patient) => Row[],
): (Row & Charted)[] {
  return PATIENTS.flatMap((patient) =>
    rowsOf(patient).map((row) => ({ ...row, patientId: patient.id })),
  ).map((row, index) => ({ ...row, id: `${prefix}-${1001 + index}` }));
}

export const PATIENT_OPTIONS = PATIENTS.map(
  (patient) => [patient.id, nameOf(patient)] as const,
).toSorted((a, b) => a[1].localeCompare(b[1]));
