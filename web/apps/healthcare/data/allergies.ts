import { day, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { forEveryChart, inChart, type Charted, type Patient } from './patients';

interface Allergen {
  kind: 'Drug class' | 'Drug' | 'Food' | 'Material';
  /** Parts of the names of orders that contain it, or that cross-react with it. */
  triggers: string[];
}

export const ALLERGENS: Record<string, Allergen> = {
  Penicillin: { kind: 'Drug class', triggers: ['amoxicillin', 'penicillin', 'cephalexin'] },
  Cephalosporins: { kind: 'Drug class', triggers: ['cephalexin', 'ceftriaxone'] },
  Sulfonamides: { kind: 'Drug class', triggers: ['sulfamethoxazole'] },
  Macrolides: { kind: 'Drug class', triggers: ['azithromycin'] },
  Tetracyclines: { kind: 'Drug class', triggers: ['doxycycline'] },
  Fluoroquinolones: { kind: 'Drug class', triggers: ['levofloxacin'] },
  NSAIDs: { kind: 'Drug class', triggers: ['ibuprofen', 'diclofenac', 'aspirin'] },
  'ACE inhibitors': { kind: 'Drug class', triggers: ['lisinopril'] },
  Statins: { kind: 'Drug class', triggers: ['atorvastatin'] },
  Codeine: { kind: 'Drug', triggers: ['codeine', 'morphine'] },
  'Iodinated contrast': { kind: 'Drug class', triggers: ['with contrast'] },
  Latex: { kind: 'Material', triggers: [] },
  Shellfish: { kind: 'Food', triggers: [] },
  Peanut: { kind: 'Food', triggers: [] },
};
export const REACTIONS = [
  'anaphylaxis',
  'angioedema',
  'wheezing',
  'hives',
  'rash',
  'contact dermatitis',
  'nausea',
];

export interface Allergy extends Charted {
  agent: string;
  reaction: string;
  noted: When;
  comment: string;
  active: boolean;
}

export const severityOf = ({ reaction }: Allergy): 'High' | 'Medium' | 'Low' =>
  ['anaphylaxis', 'angioedema', 'wheezing'].includes(reaction)
    ? 'High'
    : ['hives', 'rash'].includes(reaction)
      ? 'Medium'
      : 'Low';

export const allergies = collection<Allergy>(
  'healthcare.allergies',
  forEveryChart('AL', ({ id, reported }) =>
    reported.map(([agent, reaction]) => ({
      agent,
      reaction,
      active: true,
      noted: day(-seeded(id + agent).between(400, 4000)),
      comment:
        reaction === 'anaphylaxis'
          ? 'Throat swelling within minutes; needed epinephrine.'
          : 'Reported by the patient.',
    })),
  ),
);

export const useAllergies = (patient: Patient): Allergy[] =>
  inChart(allergies.use(), patient).filter(({ active }) => active);

export const conflictsOf = (order: string, known: Allergy[]): Allergy[] =>
  known.filter(({ agent }) =>
    ALLERGENS[agent]?.triggers.some((part) => order.toLowerCase().includes(part)),
  );

export const inWords = (known: Allergy[]): string =>
  known.map(({ agent, reaction }) => `${agent} (${reaction})`).join(', ');
