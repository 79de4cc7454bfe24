import { max, mean, min } from 'd3-array';
import { toDay, type When } from '../../../kit/data/dates';
import { isDayOff } from '../../../kit/data/days-off';
import { toCents } from '../../../kit/data/numbers';
import { nth, seeded, times, type Dice } from '../../../kit/data/seeded';
import { BAND, levelOf } from './quotes';
import { MARKET, type Instrument } from './securities';

export interface Bar {
  day: When;
  open: number;
  high: number;
  low: number;
  close: number;
  volume: number;
}

/** In trading days. */
export const RANGES = { '1M': 21, '3M': 63, '6M': 126, '1Y': 252 };
export type Range = keyof typeof RANGES;
export const RANGE_NAMES = Object.keys(RANGES) as Range[];

/** A year, and enough before it for a 50-day average on its first day. */
const LENGTH = RANGES['1Y'] + 50;

function tradingDays(): When[] {
  const days: When[] = [];
  for (const date = new Date(); days.length < LENGTH; date.setDate(date.getDate() - 1))
    if (!isDayOff(date)) days.push(toDay(date));
  return days.toReversed();
}
const DAYS = tradingDays();

/** Roughly bell-shaped, with a standard deviation of one. */
const noise = (dice: Dice): number => dice.amount(-1, 1) + dice.amount(-1, 1) + dice.amount(-1, 1);

const marketDice = seeded('market');
const MARKET_RETURNS = times(LENGTH, () => 0.0006 + 0.008 * noise(marketDice));

function invent(instrument: Instrument): Bar[] {
  const { id, previousClose, move, sensitivity } = instrument;
  const dice = seeded(id);
  const ownRisk = instrument === MARKET ? 0 : 'sector' in instrument ? 0.01 : 0.003;
  const usualVolume = dice.between(2, 14) * 1e6;
  // Made from today backwards, so that it ends on the quoted price.
  let close = levelOf(instrument);
  return times(LENGTH, (back) => {
    const gain =
      back === 0 ? move : sensitivity * nth(MARKET_RETURNS, back) + ownRisk * noise(dice);
    const before = back === 0 ? previousClose : close / (1 + gain);
    const open = before * (1 + 0.003 * noise(dice));
    const bar = {
      day: nth(DAYS, -1 - back),
      open: toCents(open),
      high: toCents(Math.max(open, close) * (1 + BAND + dice.amount(0.05, 0.8) / 100)),
      low: toCents(Math.min(open, close) * (1 - BAND - dice.amount(0.05, 0.8) / 100)),
      close: toCents(close),
      volume: Math.round(
        usualVolume * (dice.amount(0.5, 1) + 30 * Math.abs(gain)) + dice.between(0, 9999),
      ),
    };
    close = before;
    return bar;
  }).toReversed();
}

const histories = new Map<string, Bar[]>();

/** Oldest first. */
export function historyOf(instrument: Instrument): Bar[] {
  const bars = histories.get(instrument.id) ?? invent(instrument);
  histories.set(instrument.id, bars);
  return bars;
}

export const todayOf = (instrument: Instrument): Bar => nth(historyOf(instrument), -1);
export const closesOf = (instrument: Instrument, days: number): number[] =>
  historyOf(instrument)
    .slice(-days)
    .map(({ close }) => close);

export function returnOver(instrument: Instrument, range: Range): number {
  return todayOf(instrument).close / nth(historyOf(instrument), -1 - RANGES[range]).close - 1;
}

export function extremesOf(bars: readonly Bar[]): [low: number, high: number] {
  return [min(bars, ({ low }) => low) ?? 0, max(bars, ({ high }) => high) ?? 0];
}

/** One average for each of the last `count` bars. */
export function movingAverage(bars: readonly Bar[], days: number, count: number): number[] {
  return times(count, (index) => {
    const end = bars.length - count + index + 1;
    return mean(bars.slice(end - days, end), ({ close }) => close) ?? 0;
  });
}
