import { at, day, now, toDate, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { BLOOD_COUNT, METABOLIC_PANEL, type Analyte } from './conditions';
import { bloodCountOf, measure, panelsOf, resultOf, type Result } from './labs';
import { STORY_PATIENT, type Patient } from './patients';
import type { ChartRecord } from './chart-record';
import { RADIOLOGIST } from './staff';

type Entry = Omit<ChartRecord, 'id'>;

function labReport(date: When, title: string, results: Result[], advice: string): Entry {
  const flagged = results.filter(({ flag }) => flag).map(({ name }) => name);
  const assessment =
    flagged.length > 0
      ? `Outside the reference range: ${flagged.join(', ')}. ${advice}`
      : 'All within the reference range.';
  return {
    kind: 'Lab',
    date,
    title,
    author: 'Central Laboratory',
    sections: [],
    results,
    assessment,
    status: 'Final',
  };
}

const imagingReport = (date: When, title: string, findings: string, assessment: string): Entry => ({
  kind: 'Imaging',
  date,
  title,
  author: RADIOLOGIST,
  sections: [['Findings', findings]],
  results: [],
  assessment,
  status: 'Final',
});

const STAT_VALUES: Record<string, number> = {
  Sodium: 132,
  Potassium: 6.2,
  Chloride: 99,
  Bicarbonate: 21,
  'Urea nitrogen': 31,
  Creatinine: 1.48,
  Calcium: 9.1,
  'White cell count': 15.8,
  Hemoglobin: 12.4,
  Platelets: 342,
  Neutrophils: 86,
};
export const STAT_FILM = 'XR chest, STAT';

/** The story patient has come in with pneumonia. */
const storyToday = (): Entry[] => [
  labReport(
    now(-35),
    'STAT chemistry and blood count',
    [...METABOLIC_PANEL, ...BLOOD_COUNT].flatMap((analyte) => {
      const value = STAT_VALUES[analyte.name];
      return value === undefined ? [] : resultOf(analyte, value);
    }),
    'The critical potassium was telephoned to the clinic.',
  ),
  imagingReport(
    now(-25),
    STAT_FILM,
    'New patchy airspace opacity in the right lower zone. A 9 mm nodule projects over the left upper zone. No effusion or pneumothorax. Heart size is normal.',
    'Right lower lobe pneumonia. Left upper zone nodule: CT is advised once the infection has cleared.',
  ),
];

/** A record's id is its place here, and amendments are stored by it, so new ones go last. */
export function historyOf(patient: Patient): ChartRecord[] {
  const { condition } = patient;
  const dice = seeded(Number(patient.id));
  const weight = dice.between(62, 94);
  function on(days: number): When {
    const weekday = toDate(day(-days)).getDay();
    return at(
      day(-days - (weekday === 0 ? 2 : weekday === 6 ? 1 : 0)),
      dice.between(8, 16),
      dice.between(0, 11) * 5,
    );
  }
  const encounter = (
    days: number,
    title: string,
    sections: Entry['sections'],
    assessment: string,
  ): Entry => ({
    kind: 'Encounter',
    date: on(days),
    title,
    author: condition.clinician,
    sections,
    results: [],
    assessment,
    status: 'Signed',
  });
  const visit = (...parts: Parameters<typeof encounter>): Entry => ({
    ...encounter(...parts),
    vitals: {
      systolic: dice.between(118, 146),
      diastolic: dice.between(72, 90),
      pulse: dice.between(62, 88),
      temperature: dice.between(364, 371) / 10,
      oxygen: dice.between(96, 99),
      weight: weight + dice.between(-1, 1),
    },
  });
  function lab(days: number, title: string, analytes: Analyte[]): Entry {
    const results = analytes.map((analyte) => measure(analyte, dice));
    return labReport(on(days), title, results, 'To be discussed at the next visit.');
  }

  const last = dice.between(4, 30);
  const everything = panelsOf(condition).flatMap(([, analytes]) => analytes);
  return [
    visit(
      last,
      condition.visit,
      [
        ['History of present illness', condition.history],
        ['Physical exam', condition.exam],
      ],
      condition.plan,
    ),
    lab(last + 4, ...condition.panel),
    lab(last + 4, 'Basic metabolic panel', METABOLIC_PANEL),
    encounter(
      last + 26,
      'Telephone: refill request',
      [['Call', `Asks for a refill of ${condition.medications[0]}. No side effects.`]],
      'Refilled for 90 days. Blood work is due before the next visit.',
    ),
    imagingReport(on(last + 58), ...condition.imaging),
    visit(
      last + 95,
      'Nurse visit: immunization',
      [['Given', 'Tdap 0.5 mL, intramuscular, left deltoid. Observed for 15 minutes.']],
      'No reaction. Next booster in ten years.',
    ),
    lab(last + 188, `${condition.panel[0]}, baseline`, condition.panel[1]),
    encounter(
      last + 231,
      'Message: test results',
      [['Message', 'Asks whether fasting is needed before the next blood draw.']],
      'Advised eight hours of fasting, with water and usual medicines.',
    ),
    visit(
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
    lab(last + 4, 'Complete blood count', bloodCountOf(condition)),
    lab(last + 48, 'Medication monitoring labs', everything),
    lab(last + 97, 'Quarterly labs', everything),
    lab(last + 142, 'Renal function recheck', METABOLIC_PANEL),
    imagingReport(
      on(last + 160),
      'XR chest, PA',
      'The lungs are clear. No effusion or pneumothorax. Heart size and mediastinal contours are normal.',
      'No acute cardiopulmonary disease.',
    ),
    ...(patient === STORY_PATIENT ? storyToday() : []),
  ].map((entry, index) => ({ ...entry, id: String(index + 1) }));
}
