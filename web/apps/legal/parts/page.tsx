import type { ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { Stat } from '../../../kit/views/record';
import { matters, useScope } from '../data/matters';

export const pathTo = (screen: string): string => `/demo/legal/${screen}`;

/** Unless the screen is `firmWide`, it says which matter the switcher has narrowed it to. */
export function Masthead({
  title,
  firmWide,
  children,
}: {
  title: string;
  firmWide?: boolean;
  children?: ReactNode;
}): ReactNode {
  const matter = useScope();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="me-auto flex min-w-0 flex-wrap items-baseline gap-x-3">
        <h1 className="text-[27px] leading-tight font-medium">{title}</h1>
        <p className="eyebrow wrap-anywhere">
          {firmWide ? 'Firm-wide' : (matter?.name ?? 'All matters')}
        </p>
      </div>
      {children}
    </div>
  );
}

export const Stack = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="grid grid-cols-1 content-start gap-5">{children}</div>
);

export function Figures({ of }: { of: Record<string, string> }): ReactNode {
  return (
    <div className="flex flex-wrap justify-between gap-x-8 gap-y-2 border-y-3 border-double px-1 py-2.5">
      {Object.entries(of).map(([label, value]) => (
        <Stat key={label} label={label} value={value} />
      ))}
    </div>
  );
}

/** Figures joined to their labels by dotted leaders. The last is the total. */
export function Leaders({ of }: { of: Record<string, number> }): ReactNode {
  return (
    <dl className="grid grid-cols-1 gap-1">
      {Object.entries(of).map(([label, amount]) => (
        <div key={label} className="flex gap-1 last:font-bold">
          <dt className="flex flex-1 gap-1 after:mb-1 after:flex-1 after:border-b after:border-dotted after:border-soft">
            {label}
          </dt>
          <dd className="tabular-nums">{accounting(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
const accounting = (amount: number): string =>
  amount < 0 ? `(${money(-amount)})` : money(Math.abs(amount));

export function IndexEntry({
  title,
  detail,
  end,
  current,
  onOpen,
}: {
  title: string;
  detail: string;
  end?: ReactNode;
  current: boolean;
  onOpen: () => void;
}): ReactNode {
  return (
    <button type="button" className="index-entry" aria-current={current} onClick={onOpen}>
      <span className="flex items-baseline justify-between gap-2">
        <span className="serif text-[14.5px] font-semibold">{title}</span>{' '}
        <span className="shrink-0 tabular-nums">{end}</span>
      </span>{' '}
      <span className="text-xs text-soft">{detail}</span>
    </button>
  );
}

export const matterField = (): {
  name: 'matterId';
  label: string;
  options: [string, string][];
} => ({
  name: 'matterId',
  label: 'For matter',
  options: matters.all().map(({ id, name }) => [id, name]),
});
