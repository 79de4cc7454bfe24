import type { Dice } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import { BLOOD_COUNT, METABOLIC_PANEL, type Analyte, type Condition } from './conditions';

export type Flag = 'High' | 'Low' | 'Critical high' | 'Critical low';
export type Range = readonly [low: number, high: number];

export interface Result extends Analyte {
  value: number;
  flag?: Flag;
}

/** Beyond these, the laboratory telephones the clinician. */
const CRITICAL: Record<string, Range> = {
  Sodium: [120, 160],
  Potassium: [2.8, 6],
  Hemoglobin: [7, 20],
};

export function flagOf(value: number, normal: Range, critical?: Range): Flag | undefined {
  if (critical && value > critical[1]) return 'Critical high';
  if (critical && value < critical[0]) return 'Critical low';
  return value > normal[1] ? 'High' : value < normal[0] ? 'Low' : undefined;
}

export const isCritical = (flag?: Flag): boolean => flag?.startsWith('Critical') ?? false;
export const valueOf = ({ value, decimals }: Result): string => value.toFixed(decimals);

export const resultOf = (analyte: Analyte, value: number): Result => ({
  ...analyte,
  value,
  flag: flagOf(value, analyte.normal, CRITICAL[analyte.name]),
});

export function measure(analyte: Analyte, dice: Dice): Result {
  const scale = 10 ** analyte.decimals;
  const [low, high] = analyte.seen;
  return resultOf(analyte, dice.between(Math.round(low * scale), Math.round(high * scale)) / scale);
}

/** A component belongs to one panel only, so that a day has one value for it. */
export const bloodCountOf = ({ panel }: Condition): Analyte[] =>
  BLOOD_COUNT.filter(({ name }) => !panel[1].some((each) => each.name === name));

export const panelsOf = (condition: Condition): Condition['panel'][] => [
  ['Basic metabolic panel', METABOLIC_PANEL],
  ['Complete blood count', bloodCountOf(condition)],
  condition.panel,
];

/** The lab records that the visitor has signed off, by `recordKey`. */
export const reviewed = slot<string[]>('data', 'healthcare.reviewed', []);
