import { count } from '../../../../src/core/text';
import { day, daysFromToday, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { reached, subjects } from './subjects';
import { trials } from './trials';

/** Preferred terms, each with its system organ class. */
export const TERMS: Record<string, string> = {
  'Anaphylactic reaction': 'Immune system disorders',
  'Acute kidney injury': 'Renal and urinary disorders',
  'Atrial fibrillation': 'Cardiac disorders',
  'Drug-induced liver injury': 'Hepatobiliary disorders',
  Headache: 'Nervous system disorders',
  'Herpes zoster': 'Infections and infestations',
  Hypoglycemia: 'Metabolism and nutrition disorders',
  Nausea: 'Gastrointestinal disorders',
  Neutropenia: 'Blood and lymphatic system disorders',
  Pancreatitis: 'Gastrointestinal disorders',
  Pneumonia: 'Infections and infestations',
  'Pulmonary embolism': 'Respiratory, thoracic and mediastinal disorders',
};
export const CRITERIA = [
  ['death', 'Results in death'],
  ['lifeThreatening', 'Life-threatening'],
  ['hospitalized', 'Requires or prolongs hospitalization'],
  ['disability', 'Persistent or significant disability'],
  ['anomaly', 'Congenital anomaly'],
  ['important', 'Other medically important event'],
] as const;
export const CAUSALITIES = ['Not related', 'Unlikely', 'Possible', 'Probable', 'Definite'];
export const CASE_STATES = ['Intake', 'Medical review', 'Submitted'];

export interface SafetyCase extends Record<(typeof CRITERIA)[number][0], boolean> {
  id: string;
  trialId: string;
  subjectId: string;
  term: string;
  verbatim: string;
  causality: string;
  expectedness: string;
  /** Day 0 of the reporting clock: when the sponsor first knew. */
  aware: When;
  state: string;
  version: number;
}

export const UNASSESSED = {
  death: false,
  lifeThreatening: false,
  hospitalized: false,
  disability: false,
  anomaly: false,
  important: false,
  causality: 'Possible',
  expectedness: 'Unexpected',
  state: 'Intake',
  version: 1,
};

const REPORTS: [term: string, verbatim: string, ago: number, answers: Partial<SafetyCase>][] = [
  [
    'Drug-induced liver injury',
    'Yellowing of the eyes and dark urine; ALT six times the upper limit',
    2,
    {},
  ],
  [
    'Anaphylactic reaction',
    'Throat swelling and collapse ten minutes into the infusion',
    4,
    { lifeThreatening: true, hospitalized: true, causality: 'Probable', state: 'Medical review' },
  ],
  [
    'Pneumonia',
    'Admitted with fever and a right lower lobe infiltrate',
    6,
    { hospitalized: true, state: 'Medical review' },
  ],
  ['Headache', 'Throbbing headache on the evening of each dose', 7, { expectedness: 'Expected' }],
  [
    'Acute kidney injury',
    'Creatinine doubled from baseline; admitted for fluids',
    10,
    { hospitalized: true, state: 'Medical review' },
  ],
  [
    'Neutropenia',
    'Neutrophil count of 0.4 on routine labs',
    12,
    { important: true, causality: 'Probable', state: 'Medical review' },
  ],
  [
    'Atrial fibrillation',
    'Palpitations; kept overnight for rate control',
    15,
    { hospitalized: true, causality: 'Unlikely', state: 'Medical review' },
  ],
  [
    'Pancreatitis',
    'Severe upper abdominal pain with raised lipase',
    17,
    { hospitalized: true, state: 'Medical review' },
  ],
  [
    'Herpes zoster',
    'Painful blistering rash on the left flank',
    24,
    { expectedness: 'Expected', state: 'Submitted' },
  ],
  [
    'Pulmonary embolism',
    'Sudden breathlessness; clot confirmed on CT',
    33,
    { lifeThreatening: true, state: 'Submitted', version: 2 },
  ],
  [
    'Nausea',
    'Queasy for two days after dosing',
    41,
    { expectedness: 'Expected', state: 'Submitted' },
  ],
  [
    'Hypoglycemia',
    'Shaky and sweating before lunch; glucose 52 mg/dL',
    48,
    { expectedness: 'Expected', state: 'Submitted' },
  ],
];

const dosed = subjects.seed.filter(
  (subject) => reached(subject) === 3 && subject.randomized < day(-50),
);
export const safetyCases = collection<SafetyCase>(
  'pharma.cases',
  REPORTS.map(([term, verbatim, ago, answers], index) => {
    const { id: trialId } = nth(trials.seed, nth([0, 0, 1, 2, 3, 0, 1, 4, 2, 0, 1, 4], index));
    const subject = nth(
      dosed.filter((each) => each.trialId === trialId),
      index,
    );
    return {
      ...UNASSESSED,
      id: `AE-${2412 - index}`,
      trialId,
      subjectId: subject.id,
      term,
      verbatim,
      aware: day(-ago),
      ...answers,
    };
  }),
);

export interface Clock {
  serious: boolean;
  related: boolean;
  unexpected: boolean;
  /** Calendar days allowed, or 0 where the case waits for the annual report. */
  days: number;
  left: number;
}

/** The IND safety reporting rule of 21 CFR 312.32. */
export function clockOf(report: SafetyCase): Clock {
  const serious = CRITERIA.some(([name]) => report[name]);
  const related = CAUSALITIES.indexOf(report.causality) >= CAUSALITIES.indexOf('Possible');
  const unexpected = report.expectedness === 'Unexpected';
  const allowed = report.death || report.lifeThreatening ? 7 : 15;
  const days = serious && related && unexpected ? allowed : 0;
  return { serious, related, unexpected, days, left: days + daysFromToday(report.aware) };
}

export const isRunning = (report: SafetyCase): boolean =>
  report.state !== 'Submitted' && clockOf(report).days > 0;
export const timeLeft = ({ left }: Clock): string =>
  left === 0 ? 'Due today' : `${count(Math.abs(left), 'day')} ${left < 0 ? 'overdue' : 'left'}`;
