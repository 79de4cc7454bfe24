import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function Section({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2.5 border-t px-5 py-4 text-[13px]">
      <h3 className="flex items-center gap-2 font-semibold">
        <Icon className="size-4 text-soft" /> {title}
      </h3>
      {children}
    </section>
  );
}

export const CHOICE = 'flex-auto aria-pressed:border-accent aria-pressed:bg-accent/10';
