import { create } from 'zustand';
import { toCents } from '../../../kit/data/numbers';
import { hashOf } from '../../../kit/data/seeded';
import type { Instrument } from './securities';

/** Seconds of trading so far. It is outside the visitor's state, so a tick is neither stored nor restored. */
export const useTick = create<number>(() => 0);

/** No tick strays further than this share from the day's level. */
export const BAND = 0.002;

export interface Quote {
  last: number;
  bid: number;
  ask: number;
  change: number;
  /** The change as a share of the previous close. */
  move: number;
  /** Against the tick before. */
  direction?: 'up' | 'down';
}

export const levelOf = ({ previousClose, move }: Instrument): number => previousClose * (1 + move);

export function quoteOf(instrument: Instrument, tick = useTick.getState()): Quote {
  const { id, previousClose, places } = instrument;
  const hash = hashOf(id);
  const pace = 2 + (hash % 4);
  const step = Math.floor((tick + ((hash >> 3) % pace)) / pace);
  const priceAt = (at: number): number => {
    const wobble =
      0.7 * Math.sin(at * 0.23 + hash) * Math.min(1, at / 5) +
      0.3 * Math.sin(at * (1.3 + (hash % 17) / 10));
    return Number((levelOf(instrument) * (1 + BAND * wobble)).toFixed(places));
  };
  const last = priceAt(step);
  const rise = step === 0 ? 0 : last - priceAt(step - 1);
  const halfSpread = last > 150 ? 0.02 : 0.01;
  return {
    last,
    bid: toCents(last - halfSpread),
    ask: toCents(last + halfSpread),
    change: last - previousClose,
    move: last / previousClose - 1,
    direction: rise === 0 ? undefined : rise > 0 ? 'up' : 'down',
  };
}

export const useQuote = (instrument: Instrument): Quote => quoteOf(instrument, useTick());
