import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export const ROW = 'flex min-h-9 min-w-0 items-center gap-2.5 rounded-lg px-2 text-[13px]';

export function Card({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      aria-label={title}
      className="flex min-w-0 flex-col rounded-xl border bg-card p-2 shadow-xs"
    >
      <h2 className="flex h-8 items-center gap-2 px-2 text-[13px] font-semibold">
        <Icon className="size-4 text-soft" /> {title}
      </h2>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: string }): ReactNode {
  return (
    <p className="m-1 grid min-h-11 flex-1 place-items-center rounded-lg border border-dashed px-3 text-center text-[13px] text-soft">
      {children}
    </p>
  );
}
