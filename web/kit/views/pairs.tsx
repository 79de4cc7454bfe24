import type { ReactNode } from 'react';

const MOST_PAIRS = 500;

/** Names and values out of a file, such as headers. A name may come twice. */
export function Pairs({
  title,
  of,
}: {
  title: string;
  of: readonly (readonly [string, string])[];
}): ReactNode {
  return (
    <section aria-label={title}>
      <h3 className="mb-1 font-semibold">{title}</h3>
      {of.length === 0 && <p className="text-soft">None.</p>}
      <dl className="grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] gap-x-3 gap-y-0.5 text-xs wrap-anywhere">
        {of.slice(0, MOST_PAIRS).map(([name, value], index) => (
          <div key={index} className="contents">
            <dt className="text-soft">{name}</dt>
            <dd className="font-mono whitespace-pre-wrap">{value}</dd>
          </div>
        ))}
      </dl>
      {of.length > MOST_PAIRS && (
        <p className="text-soft">
          The first {MOST_PAIRS} of {of.length}.
        </p>
      )}
    </section>
  );
}
