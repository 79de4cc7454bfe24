import { at, day, now, type When } from '../../../kit/data/dates';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Sign, Vitals } from './chart-record';
import { flagOf, type Flag, type Range } from './labs';
import { STORY_PATIENT, inChart, type Charted, type Patient } from './patients';
import { filedRecords } from './records';
import { NURSE, preferences } from './staff';

export interface Reading {
  id: string;
  at: When;
  by: string;
  vitals: Vitals;
}

export interface Measure {
  sign: Sign;
  name: string;
  unit: string;
  /** Anything else is a slip of the keyboard. */
  possible: Range;
  normal?: Range;
  critical?: Range;
  decimals?: number;
  /** What is shown is the metric value times the factor, plus the offset. */
  scale?: [factor: number, offset: number];
}

const METRIC: Measure[] = [
  {
    sign: 'temperature',
    name: 'Temperature',
    unit: '°C',
    possible: [30, 44],
    normal: [36, 37.9],
    critical: [35, 40],
    decimals: 1,
  },
  {
    sign: 'pulse',
    name: 'Pulse',
    unit: 'bpm',
    possible: [20, 260],
    normal: [60, 100],
    critical: [40, 130],
  },
  {
    sign: 'breaths',
    name: 'Respirations',
    unit: '/min',
    possible: [4, 70],
    normal: [12, 20],
    critical: [8, 29],
  },
  {
    sign: 'systolic',
    name: 'Systolic BP',
    unit: 'mmHg',
    possible: [50, 280],
    normal: [90, 139],
    critical: [80, 180],
  },
  {
    sign: 'diastolic',
    name: 'Diastolic BP',
    unit: 'mmHg',
    possible: [20, 180],
    normal: [60, 89],
    critical: [40, 120],
  },
  {
    sign: 'oxygen',
    name: 'SpO2',
    unit: '%',
    possible: [50, 100],
    normal: [94, 100],
    critical: [90, 100],
  },
  {
    sign: 'glucose',
    name: 'Glucose',
    unit: 'mg/dL',
    possible: [10, 900],
    normal: [70, 180],
    critical: [54, 400],
  },
  { sign: 'pain', name: 'Pain score', unit: 'of 10', possible: [0, 10], normal: [0, 3] },
  { sign: 'weight', name: 'Weight', unit: 'kg', possible: [20, 350], decimals: 1 },
];
const US_UNITS: Partial<Record<Sign, Partial<Measure>>> = {
  temperature: { unit: '°F', scale: [1.8, 32] },
  weight: { unit: 'lb', scale: [2.20462, 0] },
};
const US = METRIC.map((measure) => ({ ...measure, ...US_UNITS[measure.sign] }));

export const useMeasures = (): Measure[] => (preferences.use().usUnits ? US : METRIC);

export const inUnits = ({ scale: [factor, offset] = [1, 0] }: Measure, metric: number): number =>
  metric * factor + offset;
export const toMetric = ({ scale: [factor, offset] = [1, 0] }: Measure, value: number): number =>
  Number(((value - offset) / factor).toFixed(3));
export const written = (measure: Measure, metric: number): string =>
  inUnits(measure, metric).toFixed(measure.decimals ?? 0);
export const flagFor = ({ normal, critical }: Measure, metric: number): Flag | undefined =>
  normal && flagOf(metric, normal, critical);

/** The story patient's fever, in the order of the measures. */
const FEVER = [
  [36.8, 76, 14, 134, 82, 97, 158, 0],
  [37.2, 82, 16, 138, 84, 97, 171, 1],
  [37.6, 88, 16, 142, 86, 96, 176, 1],
  [38.1, 94, 18, 136, 84, 95, 204, 2],
  [37.9, 98, 20, 132, 80, 94, 219, 3],
  [38.4, 104, 20, 128, 78, 93, 238, 4],
  [38.9, 112, 24, 118, 72, 89, 262, 5],
  [38.8, 108, 22, 116, 70, 92, 255, 5],
  [38.6, 106, 22, 120, 74, 93, 247, 4],
];

function filedReadings(patient: Patient): Reading[] {
  const dice = seeded(`vitals ${patient.id}`);
  const visits = filedRecords(patient).flatMap(({ id, date, vitals }) =>
    vitals
      ? {
          id: `visit-${id}`,
          at: date,
          by: NURSE,
          vitals: { ...vitals, breaths: dice.between(12, 18), pain: dice.between(0, 2) },
        }
      : [],
  );
  const usual = (): number[] => [
    dice.between(364, 372) / 10,
    dice.between(58, 90),
    dice.between(12, 18),
    dice.between(116, 148),
    dice.between(70, 92),
    dice.between(95, 99),
    dice.between(88, 170),
    dice.between(0, 4),
  ];
  const rows = patient === STORY_PATIENT ? FEVER : times(6, usual);
  const recent = rows.map((row, index) => ({
    id: `recent-${index}`,
    ...(index < 6
      ? {
          at: at(day(Math.floor(index / 2) - 3), index % 2 ? 19 : 7, dice.between(0, 8) * 5),
          by: 'Home',
        }
      : { at: now((index - 8) * 30 - 10), by: NURSE }),
    vitals: Object.fromEntries(METRIC.map(({ sign }, place) => [sign, row[place]])),
  }));
  return [...visits, ...recent];
}

const filed = new Map<Patient, Reading[]>();
export const readings = collection<Charted & Reading>('healthcare.readings', []);

/** Oldest first. */
export function readingsOf(patient: Patient, added: readonly (Charted & Reading)[]): Reading[] {
  const before = filed.get(patient) ?? filedReadings(patient);
  filed.set(patient, before);
  return [...before, ...inChart(added, patient).toReversed()].toSorted((a, b) =>
    a.at.localeCompare(b.at),
  );
}

/** The latest value of each sign, which may come from different readings. */
export function latestVitals(all: Reading[]): Vitals {
  return Object.fromEntries(
    all.flatMap(({ vitals }) =>
      Object.entries<number | undefined>(vitals).filter(([, value]) => value !== undefined),
    ),
  );
}
