import clsx from 'clsx';
import type { ReactNode } from 'react';
import { hashOf } from '../data/seeded';

export function Panel({
  title,
  icon,
  tools,
  flush,
  className,
  children,
}: {
  title: string;
  icon?: ReactNode;
  tools?: ReactNode;
  /** For a grid or a list, which goes to the edges. */ flush?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx('panel', className)}>
      <header>
        {icon}
        <h2>{title}</h2>
        {tools}
      </header>
      <div className={flush ? undefined : 'panel-body'}>{children}</div>
    </section>
  );
}

/** Labelled values. `grid` flows into columns; `rows` puts each value beside its label. */
export function Facts({
  of,
  layout = 'grid',
  className,
}: {
  of: Record<string, ReactNode>;
  layout?: 'grid' | 'rows';
  className?: string;
}): ReactNode {
  return (
    <dl data-layout={layout} className={clsx('facts', className)}>
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value === '' || value === undefined ? '–' : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Stat({
  label,
  value,
  note,
  children,
}: {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="stat">
      <p>{label}</p>
      <strong>{value}</strong>
      {note && <p>{note}</p>}
      {children}
    </div>
  );
}

/** Chooses what a screen shows. The caller keeps the choice, usually with `useView`. */
export function Tabs<T extends string>({
  label,
  options,
  value,
  onChange,
  count,
  className,
}: {
  label: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  count?: (option: T) => number;
  className?: string;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className={clsx('tabs', className)}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-label={option}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {option} {count && <small>{count(option)}</small>}
        </button>
      ))}
    </div>
  );
}

/** Initials on a colour that follows from the name. Size it with a text size. */
export function Avatar({ name, className }: { name: string; className?: string }): ReactNode {
  const words = name.split(',')[0]?.trim().split(' ') ?? [];
  return (
    <span
      aria-hidden
      className={clsx('avatar', className)}
      style={{ background: `oklch(0.48 0.09 ${hashOf(name) % 360})` }}
    >
      {words[0]?.[0]}
      {words.length > 1 && words.at(-1)?.[0]}
    </span>
  );
}
