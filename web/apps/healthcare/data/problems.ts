import { day, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { CONDITIONS } from './conditions';
import { forEveryChart, inChart, type Charted, type Patient } from './patients';

type Diagnosis = [code: string, name: string];

const PASSING: Diagnosis[] = [
  ['J20.9', 'Acute bronchitis'],
  ['N39.0', 'Urinary tract infection'],
  ['M54.50', 'Low back pain'],
  ['B02.9', 'Herpes zoster'],
  ['J01.90', 'Acute sinusitis'],
  ['M72.2', 'Plantar fasciitis'],
];

/** ICD-10-CM. */
export const DIAGNOSES = [
  ...new Map<string, string>([
    ['J18.9', 'Pneumonia'],
    ['E87.5', 'Hyperkalemia'],
    ['N17.9', 'Acute kidney injury'],
    ['R91.1', 'Solitary pulmonary nodule'],
    ['K21.9', 'Gastroesophageal reflux disease'],
    ['G47.33', 'Obstructive sleep apnea'],
    ['F41.1', 'Generalized anxiety disorder'],
    ['I50.9', 'Heart failure'],
    ...CONDITIONS.flatMap(({ problems }) => problems),
    ...PASSING,
  ]),
].map(([code, name]) => ({ code, name }));

export interface Problem extends Charted {
  code: string;
  name: string;
  noted: When;
  /** Empty while it is active. */
  resolved: When;
  overview: string;
}

export const problems = collection<Problem>(
  'healthcare.problems',
  forEveryChart('PR', ({ id, condition }) => {
    const dice = seeded(`problems ${id}`);
    return [
      ...condition.problems.map(([code, name], index) => ({
        code,
        name,
        noted: day(-dice.between(1800, 3600)),
        resolved: '',
        overview:
          index === 0 ? condition.plan : 'Stable on the present treatment. Reviewed at each visit.',
      })),
      ...dice.some(PASSING, 3).map(([code, name]) => {
        const began = -dice.between(400, 2400);
        return {
          code,
          name,
          noted: day(began),
          resolved: day(began + dice.between(10, 60)),
          overview: '',
        };
      }),
    ];
  }),
);

export const useProblems = (patient: Patient): Problem[] =>
  inChart(problems.use(), patient).filter(({ resolved }) => !resolved);
