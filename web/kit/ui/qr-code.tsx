import { create } from 'qrcode';
import type { ReactNode } from 'react';

/** The blank margin that a scanner needs, in modules. */
const QUIET = 4;

export function QrCode({ text, className }: { text: string; className?: string }): ReactNode {
  const { size, data } = create(text).modules;
  const path = Array.from(data, (dark, index) =>
    dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  ).join('');
  return (
    <svg
      role="img"
      aria-label="QR code"
      viewBox={`${-QUIET} ${-QUIET} ${size + 2 * QUIET} ${size + 2 * QUIET}`}
      shapeRendering="crispEdges"
      className={`rounded-lg bg-white ${className}`}
    >
      <path d={path} />
    </svg>
  );
}
