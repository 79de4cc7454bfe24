import { mean, sum } from 'd3-array';
import type { When } from '../../../kit/data/dates';
import { nth, times } from '../../../kit/data/seeded';
import { historyOf } from './history';
import type { Instrument } from './securities';

/** One period's returns: the index's is `x`, and the security's `y`. */
export interface Observation {
  day: When;
  x: number;
  y: number;
}

export interface Fit {
  beta: number;
  alpha: number;
  rSquared: number;
  correlation: number;
  residualError: number;
  betaError: number;
}

/** Newest first, one for every `stride` trading days. */
export function observe(
  security: Instrument,
  index: Instrument,
  days: number,
  stride = 1,
): Observation[] {
  const [own, market] = [historyOf(security), historyOf(index)];
  const gain = (history: typeof own, back: number): number =>
    nth(history, back).close / nth(history, back - stride).close - 1;
  return times(Math.floor(days / stride), (period) => {
    const back = -1 - period * stride;
    return {
      day: nth(own, back).day,
      x: gain(market, back),
      y: gain(own, back),
    };
  });
}

/** Ordinary least squares. */
export function regress(points: readonly Observation[]): Fit {
  const [meanX = 0, meanY = 0] = [mean(points, ({ x }) => x), mean(points, ({ y }) => y)];
  const xx = sum(points, ({ x }) => (x - meanX) ** 2);
  const yy = sum(points, ({ y }) => (y - meanY) ** 2);
  const xy = sum(points, ({ x, y }) => (x - meanX) * (y - meanY));
  const beta = xy / xx;
  const correlation = xy / Math.sqrt(xx * yy);
  const residualError = Math.sqrt((yy - beta * xy) / (points.length - 2));
  return {
    beta,
    alpha: meanY - beta * meanX,
    rSquared: correlation ** 2,
    correlation,
    residualError,
    betaError: residualError / Math.sqrt(xx),
  };
}
