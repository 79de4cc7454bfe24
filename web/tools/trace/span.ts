import { tickStep, ticks } from 'd3-array';
import { duration } from '../../../src/core/units';

/** The stretch of time that is in view, in microseconds. */
export interface Span {
  from: number;
  width: number;
}
export type ChangeSpan = (change: (span: Span) => Span) => void;

export const time = (microseconds: number): string => duration(microseconds / 1000);

/** A point in time, with the digits that tell it from one `step` away. */
export const moment = (microseconds: number, step = 1): string =>
  `${(microseconds / 1000).toLocaleString('en', { maximumFractionDigits: Math.max(0, Math.ceil(3 - Math.log10(step))) })} ms`;

export function ticksOf({ from, width }: Span, most: number): { at: number; label: string }[] {
  const step = tickStep(from, from + width, most);
  return ticks(from, from + width, most).map((at) => ({ at, label: moment(at, step) }));
}

/** How far across the span a time is, from 0 to 1. */
export const across = ({ from, width }: Span, at: number): number => (at - from) / width;

/** The time at `pivot`, from 0 to 1 across the span, stays where it is. */
export function zoomed({ from, width }: Span, factor: number, length: number, pivot = 0.5): Span {
  const next = Math.min(length, Math.max(narrowest(length), width * factor));
  return { from: from + (width - next) * pivot, width: next };
}

export const panned = ({ from, width }: Span, share: number): Span => ({
  from: from + width * share,
  width,
});

/** With a margin on each side. */
export const around = (start: number, total: number): Span => ({
  from: start - Math.max(total, 1) / 2,
  width: total + Math.max(total, 1),
});

/** Any narrower, and a double could not tell one pixel's time from the next. */
const narrowest = (length: number): number => Math.max(0.1, length / 1e11);

export function within(length: number, span: Span): Span {
  const width = Math.min(length, Math.max(narrowest(length), span.width));
  return { from: Math.max(0, Math.min(length - width, span.from)), width };
}
