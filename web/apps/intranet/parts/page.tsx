import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Avatar } from '../../../kit/views/record';
import type { Employee } from '../data/people';
import { profilePath } from './paths';

export const COLUMN =
  'mx-auto grid w-full max-w-[88rem] grid-cols-1 content-start gap-5 px-4 pt-5 pb-16 lg:px-8';

export function Page({
  kicker,
  title,
  actions,
  children,
}: {
  kicker: string;
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={COLUMN}>
      <div className="flex flex-wrap items-end gap-2 border-b border-ink pb-3 print:hidden">
        <div className="me-auto">
          <p className="kicker text-accent">{kicker}</p>
          <h1 className="serif text-[32px] leading-tight font-semibold tracking-tight">{title}</h1>
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A section under a rule, as a newspaper sets one. */
export function Rubric({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx('grid grid-cols-1 content-start gap-3 border-t-2 border-ink pt-2', className)}
    >
      <h2 className="serif text-xl font-semibold">{title}</h2>
      {children}
    </section>
  );
}

export function Colleague({
  person,
  note = person.title,
}: {
  person: Employee;
  note?: string;
}): ReactNode {
  return (
    <Link to={profilePath(person.id)} className="group flex min-w-0 items-center gap-2.5">
      <Avatar name={person.name} />
      <span className="min-w-0">
        <span className="block truncate font-semibold group-hover:underline">{person.name}</span>
        <span className="block truncate text-[13px] text-soft">{note}</span>
      </span>
    </Link>
  );
}

/** One choice in a side list: a folder, a policy, a pay date. */
export function SideChoice({
  label,
  chosen,
  onChoose,
  icon,
  aside,
}: {
  label: string;
  chosen: boolean;
  onChoose: () => void;
  icon?: ReactNode;
  aside?: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={chosen}
      onClick={onChoose}
      className="flex w-full items-center gap-2.5 rounded-md px-3 py-2 text-start hover:bg-ink/5 aria-pressed:bg-ink/8 aria-pressed:font-bold [&_svg]:size-4 [&_svg]:shrink-0"
    >
      {icon}
      <span className="min-w-0 flex-1">{label}</span>
      <span className="text-[13px] tabular-nums">{aside}</span>
    </button>
  );
}
