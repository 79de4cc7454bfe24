import { seeded } from '../../../kit/data/seeded';
import { CONDITIONS, DIABETES, type Condition } from './conditions';

/** A made-up person. Phone numbers are 555-01xx and national ids start with 666: neither is issued. */
export interface Patient {
  id: string;
  family: string;
  given: string;
  sex: 'F' | 'M';
  born: Date;
  nationalId: string;
  phone: string;
  payer: string;
  memberId: string;
  allergies: string[];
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
const ALLERGIES = [
  [],
  [],
  ['Sulfonamides (rash)'],
  ['Latex (contact dermatitis)'],
  [],
  ['Codeine (nausea)', 'Shellfish (hives)'],
];

/** The patient whom the shipped scenarios follow. */
export const STORY_PATIENT: Patient = {
  id: '10482913',
  family: 'Alvarez',
  given: 'Maria',
  sex: 'F',
  born: new Date(1968, 2, 14),
  nationalId: '666-41-7302',
  phone: '(312) 555-0147',
  payer: 'Harborline PPO',
  memberId: 'HPP448120937',
  allergies: ['Penicillin (anaphylaxis)', 'Iodinated contrast (hives)'],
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
      born: new Date(dice.between(1944, 1984), dice.between(0, 11), dice.between(1, 28)),
      nationalId: `666-${dice.between(10, 99)}-${dice.between(1000, 9999)}`,
      phone: `(312) 555-01${dice.digits(2)}`,
      payer,
      memberId: payer.slice(0, 3).toUpperCase() + dice.digits(9),
      allergies: dice.pick(ALLERGIES),
      condition: dice.pick(CONDITIONS),
    };
  }),
];

export const findPatient = (id: string | undefined): Patient | undefined =>
  PATIENTS.find((patient) => patient.id === id);

export const nameOf = ({ family, given }: Patient): string => `${family}, ${given}`;

export function ageOf({ born }: Patient): number {
  const today = new Date();
  const birthday = new Date(today.getFullYear(), born.getMonth(), born.getDate());
  return today.getFullYear() - born.getFullYear() - (today < birthday ? 1 : 0);
}
