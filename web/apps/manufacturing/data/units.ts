import { numberFormat } from '../../../kit/data/numbers';

export const UNITS = ['Inch', 'Metric'] as const;
export type Units = (typeof UNITS)[number];

/** Figures are kept in metric, and written out in either system. */
export type Figure = (units: Units) => string;

const MM_AN_INCH = 25.4;
const rounded = numberFormat({ maximumFractionDigits: 1 });
const fine = numberFormat({ maximumFractionDigits: 4 });

export const plain =
  (text: string): Figure =>
  () =>
    text;
export const scaled =
  (value: number, metric: string, inch: string, factor: number): Figure =>
  (units) =>
    units === 'Metric'
      ? `${rounded(value)} ${metric}`
      : `${rounded(Math.round(value * factor))} ${inch}`;
export const size =
  (...sides: number[]): Figure =>
  (units) =>
    `${sides.map((mm) => rounded(units === 'Metric' ? mm : mm / MM_AN_INCH)).join(' × ')} ${units === 'Metric' ? 'mm' : 'in'}`;
export const within =
  (mm: number): Figure =>
  (units) =>
    units === 'Metric' ? `±${fine(mm)} mm` : `±${fine(mm / MM_AN_INCH)} in`;
export const heat =
  (celsius: number): Figure =>
  (units) =>
    units === 'Metric' ? `${celsius} °C` : `${rounded(Math.round(celsius * 1.8 + 32))} °F`;
export const density =
  (grams: number): Figure =>
  (units) =>
    units === 'Metric' ? `${grams.toFixed(2)} g/cm³` : `${(grams * 0.036127).toFixed(3)} lb/in³`;
