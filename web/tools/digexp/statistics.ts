import { median, quantile, rollup, sum } from 'd3-array';
import { METRICS, type MetricId, type TestRun } from './metrics';

export const FEWEST_SAMPLES = 8;
/** Two-sided, at 1%. */
const CRITICAL_Z = 2.576;
/** Rounds of one run share their conditions, so two runs of one set-up drift further apart than ranks expect. */
const LEAST_CHANGE = 0.1;
const LEAST_MS = 1;

/** The value that this share of rounds matched or beat. For a rate, the slow end is the low end. */
export function percentile(
  id: MetricId,
  values: readonly number[],
  share: number,
): number | undefined {
  return quantile(values, METRICS[id].kind === 'time' ? share : 1 - share);
}

/** The Mann-Whitney U test as a z score, corrected for ties and continuity. It assumes no distribution. */
export function rankScore(first: readonly number[], second: readonly number[]): number {
  const [pairs, all] = [first.length * second.length, first.length + second.length];
  const u = sum(first, (a) => sum(second, (b) => (a > b ? 1 : a === b ? 0.5 : 0)));
  const ties = rollup(
    [...first, ...second],
    ({ length }) => length ** 3 - length,
    (value) => value,
  );
  const variance = (pairs / 12) * (all + 1 - sum(ties.values()) / (all * (all - 1)));
  return variance > 0 ? Math.max(0, Math.abs(u - pairs / 2) - 0.5) / Math.sqrt(variance) : 0;
}

export interface Difference {
  id: MetricId;
  before: number;
  after: number;
  /** Of the median, as a share of the baseline's. */
  change: number;
  reading: 'Faster' | 'Slower' | 'Within the noise' | 'Too few rounds' | 'Sizes differ';
}

export function compare(id: MetricId, baseline: TestRun, other: TestRun): Difference {
  const [first, second] = [baseline.samples[id], other.samples[id]];
  const [before = 0, after = 0] = [median(first), median(second)];
  const change = (after - before) / before;
  const isTime = METRICS[id].kind === 'time';
  function read(): Difference['reading'] {
    if (!isTime && baseline.bytes !== other.bytes) return 'Sizes differ';
    if (Math.min(first.length, second.length) < FEWEST_SAMPLES) return 'Too few rounds';
    const gap = Math.abs(after - before);
    const isSmall = gap < LEAST_CHANGE * Math.min(before, after) || (isTime && gap < LEAST_MS);
    if (isSmall || rankScore(first, second) < CRITICAL_Z) return 'Within the noise';
    return after < before === isTime ? 'Faster' : 'Slower';
  }
  return { id, before, after, change, reading: read() };
}
