import clsx from 'clsx';
import type { ReactNode } from 'react';
import { COLORS, itemOf, type Shape } from '../data/products';

/** Each shape's filled body, and the lines drawn over it. */
const DRAWINGS: Record<Shape, [body: string, lines: string]> = {
  Mug: ['M10 12h17v15a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4z', 'M27 16h2a4 4 0 0 1 0 9h-2M10 26h17'],
  Bottle: ['M17 6h6v5l3 4v17a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V15l3-4z', 'M17 10h6M14 20h12M14 27h12'],
  Tote: ['M10 16h20l2 17H8z', 'M15 20v-8a5 5 0 0 1 10 0v8M9 28h22'],
  Shirt: ['M15 9l-9 5 3 6 4-2v14h14V18l4 2 3-6-9-5a5 4 0 0 1-10 0z', 'M22 18h3v3h-3z'],
  Cap: ['M8 24a11 12 0 0 1 22 0l6 4q-8 1-13-2H8z', 'M19 12q4 5 4 14M23 26l7-2M19 10v2'],
  Candle: [
    'M12 18h16v13a2 2 0 0 1-2 2H14a2 2 0 0 1-2-2zM20 6q5 7 0 8-5-1 0-8z',
    'M20 14v4M16 23h8v6h-8z',
  ],
  Lamp: ['M14 7h12l5 13H9zM13 33a7 4 0 0 1 14 0z', 'M20 20v9M25 20v4'],
  Blanket: [
    'M11 11h21v18H11a4 4 0 0 1 0-9 4 4 0 0 1 0-9z',
    'M11 20h21M24 11v18M27 11v18M32 13h3M32 17h3M32 23h3M32 27h3',
  ],
  Notebook: ['M11 7h17a2 2 0 0 1 2 2v22a2 2 0 0 1-2 2H11z', 'M14 7v26M18 13h8v5h-8z'],
  Planter: [
    'M11 21h18l-3 13H14zM20 16q-8 0-8-8 8 0 8 8zM20 14q0-8 8-8 0 8-8 8z',
    'M20 14v7M12 25h16',
  ],
};

export function Thumbnail({
  sku,
  className = 'size-10 rounded-lg border',
}: {
  sku: string;
  className?: string;
}): ReactNode {
  const { shape, color } = itemOf(sku);
  const [body, lines] = DRAWINGS[shape];
  return (
    <svg
      aria-hidden
      viewBox="0 0 40 40"
      className={clsx('shrink-0', className)}
      style={{ background: `color-mix(in oklab, ${COLORS[color]} 16%, var(--card))` }}
      stroke={`color-mix(in oklab, ${COLORS[color]} 50%, var(--ink))`}
      strokeWidth={0.8}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d={body} fill={COLORS[color]} />
      <path d={lines} fill="none" />
    </svg>
  );
}

/** A SKU's picture and name, with whatever the list says of it at the end. */
export function ItemRow({
  sku,
  start,
  children,
}: {
  sku: string;
  start?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { name, color } = itemOf(sku);
  return (
    <li className="flex flex-wrap items-center gap-x-3 border-t py-2 tabular-nums first:border-0">
      {start}
      <Thumbnail sku={sku} />
      <div className="min-w-24 flex-1 wrap-anywhere">
        <p className="font-semibold">{name}</p>
        <p className="text-xs text-soft">
          {color} · {sku}
        </p>
      </div>
      {children}
    </li>
  );
}
