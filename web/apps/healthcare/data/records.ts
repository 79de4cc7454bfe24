import { seeded, type Dice } from '../../../kit/data/seeded';
import { daysAgo } from './days';
import { slot } from '../../../kit/state/visitor';
import { METABOLIC_PANEL, type Analyte } from './conditions';
import type { Patient } from './patients';

export const RECORD_KINDS = ['Encounter', 'Lab', 'Imaging'] as const;

export interface Result extends Analyte {
  value: number;
  flag?: 'High' | 'Low';
}

export interface ChartRecord {
  id: string;
  kind: (typeof RECORD_KINDS)[number];
  date: Date;
  title: string;
  author: string;
  sections: [heading: string, text: string][];
  vitals?: [name: string, value: string][];
  results: Result[];
  /** The part that a clinician can amend. */
  assessment: string;
  status: 'Signed' | 'Final' | 'Amended';
}

/** Amended assessments, by patient and record. */
export const amendments = slot<Record<string, string>>('data', 'healthcare.amendments', {});
export const amendmentKey = (patient: Patient, record: ChartRecord): string =>
  `${patient.id}/${record.id}`;

function measure(analyte: Analyte, dice: Dice): Result {
  const scale = 10 ** analyte.decimals;
  const value =
    dice.between(Math.round(analyte.seen[0] * scale), Math.round(analyte.seen[1] * scale)) / scale;
  return {
    ...analyte,
    value,
    flag: value > analyte.normal[1] ? 'High' : value < analyte.normal[0] ? 'Low' : undefined,
  };
}

function seededRecords({ id, condition }: Patient): ChartRecord[] {
  const dice = seeded(Number(id));
  const weight = dice.between(62, 94);
  const on = (days: number): Date => {
    const weekday = daysAgo(days).getDay();
    return daysAgo(
      days + (weekday === 0 ? 2 : weekday === 6 ? 1 : 0),
      dice.between(8, 16),
      dice.between(0, 11) * 5,
    );
  };
  const encounter = (
    days: number,
    title: string,
    sections: ChartRecord['sections'],
    assessment: string,
  ): Omit<ChartRecord, 'id'> => ({
    kind: 'Encounter',
    date: on(days),
    title,
    author: condition.clinician,
    sections,
    results: [],
    assessment,
    status: 'Signed',
  });
  const vitals = (): ChartRecord['vitals'] => [
    ['BP', `${dice.between(118, 146)}/${dice.between(72, 90)}`],
    ['Pulse', String(dice.between(62, 88))],
    ['Temp', `${(dice.between(364, 371) / 10).toFixed(1)} °C`],
    ['SpO2', `${dice.between(96, 99)}%`],
    ['Weight', `${weight + dice.between(-1, 1)} kg`],
  ];
  const lab = (days: number, title: string, analytes: Analyte[]): Omit<ChartRecord, 'id'> => {
    const results = analytes.map((analyte) => measure(analyte, dice));
    const flagged = results.filter(({ flag }) => flag).map(({ name }) => name);
    const assessment =
      flagged.length > 0
        ? `Outside the reference range: ${flagged.join(', ')}. To be discussed at the next visit.`
        : 'All within the reference range.';
    return {
      kind: 'Lab',
      date: on(days),
      title,
      author: 'Central Laboratory',
      sections: [],
      results,
      assessment,
      status: 'Final',
    };
  };

  const last = dice.between(4, 30);
  const [study, findings, impression] = condition.imaging;
  const records: Omit<ChartRecord, 'id'>[] = [
    {
      ...encounter(
        last,
        condition.visit,
        [
          ['History of present illness', condition.history],
          ['Physical exam', condition.exam],
        ],
        condition.plan,
      ),
      vitals: vitals(),
    },
    lab(last + 4, ...condition.panel),
    lab(last + 4, 'Basic metabolic panel', METABOLIC_PANEL),
    encounter(
      last + 26,
      'Telephone: refill request',
      [['Call', `Asks for a refill of ${condition.medications[0]}. No side effects.`]],
      'Refilled for 90 days. Blood work is due before the next visit.',
    ),
    {
      kind: 'Imaging',
      date: on(last + 58),
      title: study,
      author: 'Samuel Achterberg, MD',
      sections: [['Findings', findings]],
      results: [],
      assessment: impression,
      status: 'Final',
    },
    {
      ...encounter(
        last + 95,
        'Nurse visit: immunization',
        [['Given', 'Tdap 0.5 mL, intramuscular, left deltoid. Observed for 15 minutes.']],
        'No reaction. Next booster in ten years.',
      ),
      vitals: vitals(),
    },
    lab(last + 188, `${condition.panel[0]}, baseline`, condition.panel[1]),
    encounter(
      last + 231,
      'Message: test results',
      [['Message', 'Asks whether fasting is needed before the next blood draw.']],
      'Advised eight hours of fasting, with water and usual medicines.',
    ),
    {
      ...encounter(
        last + 302,
        'Annual physical',
        [
          [
            'History of present illness',
            'Here for a yearly check, with no new complaints. Does not smoke. Screening reviewed.',
          ],
          ['Physical exam', 'General examination unremarkable.'],
        ],
        'Preventive care is up to date. Continue current medicines and return in one year.',
      ),
      vitals: vitals(),
    },
  ];
  return records.map((record, index) => ({ ...record, id: String(index + 1) }));
}

/** Newest first, with the visitor's amendments laid over the seeded chart. */
export function recordsOf(patient: Patient, amended: Record<string, string> = {}): ChartRecord[] {
  return seededRecords(patient).map((record) => {
    const assessment = amended[amendmentKey(patient, record)];
    return assessment === undefined ? record : { ...record, assessment, status: 'Amended' };
  });
}

// toLocaleDateString builds a formatter on every call, which a long table feels.
const DATE = new Intl.DateTimeFormat('en-US', {
  month: '2-digit',
  day: '2-digit',
  year: 'numeric',
});
const TIME = new Intl.DateTimeFormat('en-US', { hour: 'numeric', minute: '2-digit' });

export const shortDate = (date: Date): string => DATE.format(date);
export const shortTime = (date: Date): string => TIME.format(date);
