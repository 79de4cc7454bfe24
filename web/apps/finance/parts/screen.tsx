import clsx from 'clsx';
import type { ReactNode } from 'react';
import { decimal, whole } from '../../../kit/data/numbers';
import { Choice } from '../../../kit/views/list-tools';
import { todayOf } from '../data/history';
import { useQuote } from '../data/quotes';
import { TICKERS, loaded, useSecurity } from '../data/securities';
import { Change, Last, signed } from './figures';
import { findFunction } from './functions';

function QuoteStrip(): ReactNode {
  const security = useSecurity();
  const { bid, ask, change, move } = useQuote(security);
  const { open, high, low, volume } = todayOf(security);
  const figures = {
    Bid: decimal(bid),
    Ask: decimal(ask),
    Open: decimal(open),
    High: decimal(high),
    Low: decimal(low),
    Prev: decimal(security.previousClose),
    Vol: whole(volume),
  };
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-1 px-1">
      <Choice
        label="Loaded security"
        value={security.id}
        options={TICKERS.map((id) => [id, `${id} US Equity`] as const)}
        onChange={loaded.set}
      />
      <b className="text-[1.6em]">
        <Last of={security} />
      </b>
      <Change value={change} format={signed} /> <Change value={move} />
      {Object.entries(figures).map(([label, value]) => (
        <span key={label}>
          <span className="text-accent">{label}</span> {value}
        </span>
      ))}
    </div>
  );
}

/** A function's title bar over its tiles. One that is about a security also quotes it. */
export function Screen({
  code,
  tools,
  className,
  children,
}: {
  code: string;
  tools?: ReactNode;
  /** Lays out the tiles. */ className?: string;
  children: ReactNode;
}): ReactNode {
  const { title, group } = findFunction(code) ?? {};
  const { name } = useSecurity();
  return (
    <>
      {(group === 'Security' || code === 'OMS') && <QuoteStrip />}
      <div className="title-bar flex min-h-7 flex-wrap items-center gap-x-3 gap-y-1 px-2 py-0.5">
        <b className="bg-black px-1.5 text-accent">{code}</b>
        <h1 className="me-auto text-[1.1em] font-bold">
          {title}
          {group === 'Security' && `: ${name}`}
        </h1>
        {tools}
      </div>
      <div className={clsx('grid flex-1 grid-cols-1 gap-1', className)}>{children}</div>
    </>
  );
}

/** Tiles one above another, of which the last takes the spare height. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex min-w-0 flex-col gap-1 *:last:flex-1">{children}</div>;
}

/** Typing its number on the command line also chooses it. */
export function MenuLine({
  line,
  current,
  aside,
  onClick,
  children,
}: {
  line: number;
  current?: boolean;
  aside?: ReactNode;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      className="menu-line"
      data-line={line}
      aria-current={current}
      onClick={onClick}
    >
      <span className="w-[3ch] shrink-0 text-end text-ink">{line})</span>
      <span className="min-w-0 flex-1 truncate">{children}</span>
      {aside && <span className="shrink-0 whitespace-pre text-soft">{aside}</span>}
    </button>
  );
}
