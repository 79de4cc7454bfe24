import clsx from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import { useLooks } from '../looks';
import { branding } from './branding';

/** As an image, an SVG runs no script, fetches nothing, and keeps its styles and ids to itself. */
export function LogoImage({
  svg,
  className,
  fallback,
}: {
  svg?: string | null;
  className: string;
  fallback: ReactNode;
}): ReactNode {
  const [broken, setBroken] = useState<string>();
  const src = useMemo(() => svg && `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  if (!src || src === broken) return fallback;
  return (
    <img
      data-logo
      src={src}
      alt=""
      className={clsx('w-auto object-contain', className)}
      onError={() => setBroken(src)}
    />
  );
}

export function Logo(): ReactNode {
  const { logoSvgLight: light, logoSvgDark: dark } = branding.use() ?? {};
  const onDark = useLooks((looks) => looks.appearance === 'dark');
  // A logo that was drawn for the other page gets a patch of that page to stand on.
  const patch = onDark ? !dark && 'bg-white' : !light && 'bg-zinc-900';
  return (
    <LogoImage
      svg={onDark ? (dark ?? light) : (light ?? dark)}
      className={clsx(
        'h-7 max-w-20 shrink-0 sm:max-w-44',
        patch && ['box-content rounded-md p-1', patch],
      )}
      fallback={<img src="/favicon.svg" alt="" className="size-6.5" />}
    />
  );
}
