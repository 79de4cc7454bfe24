import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { money } from '../../../kit/data/numbers';
import { Badge, type BadgeTone } from '../../../kit/ui/badge';
import { buttonClass } from '../../../kit/ui/button';
import { Stat } from '../../../kit/views/record';
import { pathTo } from './paths';

export function TitleBar({
  title,
  back,
  beside,
  note,
  children,
}: {
  title: string;
  /** The list that it was opened from. */ back?: string;
  beside?: ReactNode;
  note?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-start gap-2">
      {back && (
        <Link
          to={pathTo(back)}
          aria-label={`Back to ${back}`}
          className={buttonClass('quiet', true)}
        >
          <ArrowLeft />
        </Link>
      )}
      <div className="me-auto min-w-0">
        <div className="flex flex-wrap items-center gap-2">
          <h1 className="text-xl font-bold tracking-tight wrap-anywhere">{title}</h1>
          {beside}
        </div>
        {note && <p className="text-xs text-soft">{note}</p>}
      </div>
      <div className="flex grow flex-wrap items-center gap-2 empty:hidden sm:justify-end">
        {children}
      </div>
    </div>
  );
}

export const Stack = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="grid grid-cols-1 content-start gap-4">{children}</div>
);

export function StatStrip({ of }: { of: Record<string, string | number> }): ReactNode {
  return (
    <div className="panel grid grid-cols-2 gap-y-3 py-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:divide-x">
      {Object.entries(of).map(([label, value]) => (
        <div key={label} className="px-4">
          <Stat label={label} value={value} />
        </div>
      ))}
    </div>
  );
}

/** Amounts down the right edge, as on a receipt. The last is the total. */
export function Sums({
  rows,
}: {
  rows: [label: string, amount: number, note?: string][];
}): ReactNode {
  return (
    <dl className="grid gap-1.5">
      {rows.map(([label, amount, note]) => (
        <div
          key={label}
          className="flex justify-between gap-4 last:border-t last:pt-2 last:font-bold"
        >
          <dt>
            {label} {note && <span className="ms-2 text-soft">{note}</span>}
          </dt>
          <dd className="tabular-nums">{money(amount || 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

const TONES: Record<string, BadgeTone> = {
  Unfulfilled: 'caution',
  'On hold': 'danger',
  'Partially refunded': 'info',
  Refunded: 'info',
};
export const Status = ({ of }: { of: string }): ReactNode => <Badge tone={TONES[of]}>{of}</Badge>;
