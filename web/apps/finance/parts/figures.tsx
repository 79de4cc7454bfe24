import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dateFormat } from '../../../kit/data/dates';
import { decimal, numberFormat } from '../../../kit/data/numbers';
import { preferences } from '../data/desk';
import { useQuote } from '../data/quotes';
import { loaded, type Instrument } from '../data/securities';
import { pathTo } from './functions';

const TWO_PLACES = {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'exceptZero',
} as const;
export const signed = numberFormat(TWO_PLACES);
export const signedWhole = numberFormat({ maximumFractionDigits: 0, signDisplay: 'exceptZero' });
export const signedPercent = numberFormat({ ...TWO_PLACES, style: 'percent' });
export const clock = dateFormat({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
export const stamp = dateFormat({
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

export function Change({
  value,
  format = signedPercent,
}: {
  value: number;
  format?: (value: number) => string;
}): ReactNode {
  return <span className={value < 0 ? 'down' : 'up'}>{format(value)}</span>;
}

/** A new price is a new element, which starts the flash again. */
export function Last({ of }: { of: Instrument }): ReactNode {
  const { last, direction } = useQuote(of);
  const { flash } = preferences.use();
  return (
    <span key={last} data-flash={flash ? direction : undefined}>
      {of.places === 2 ? decimal(last) : last.toFixed(of.places)}
    </span>
  );
}

export function Move({ of }: { of: Instrument }): ReactNode {
  return <Change value={useQuote(of).move} />;
}

export function Ticker({
  id,
  to = 'des',
  line,
}: {
  id: string;
  to?: string;
  line?: number;
}): ReactNode {
  return (
    <Link
      to={pathTo(to)}
      data-line={line}
      className="link font-bold"
      onClick={() => loaded.set(id)}
    >
      {id}
    </Link>
  );
}

export function Side({ side }: { side: string }): ReactNode {
  return <b className={side === 'Buy' ? 'up' : 'down'}>{side.toUpperCase()}</b>;
}
