import type { ReactNode } from 'react';

export function Section({
  eyebrow,
  title,
  shaded,
  children,
}: {
  eyebrow: string;
  title: string;
  shaded?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={shaded ? 'bg-well' : undefined}>
      <div className="wrap py-14">
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h2 className="display mt-2 mb-8 text-2xl sm:text-4xl">{title}</h2>
        {children}
      </div>
    </section>
  );
}

/** The band at the top of an inner page. */
export function Masthead({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="blueprint">
      <div className="wrap flex flex-wrap items-end justify-between gap-x-10 gap-y-3 py-9">
        <h1 className="display text-3xl sm:text-5xl">{title}</h1>
        <p className="max-w-md text-(--faint)">{children}</p>
      </div>
    </div>
  );
}
