import clsx from 'clsx';
import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const [UP, DOWN, LEFT, RIGHT] = ['rotate-0', 'rotate-180', '-rotate-90', 'rotate-90'];
// Icons, since the portal's font has only two of the four arrows.
const KEYS = [
  ...[UP, UP, DOWN, DOWN, LEFT, RIGHT, LEFT, RIGHT].map((turn, index) => (
    <ArrowUp key={index} className={clsx('size-2.5', turn)} />
  )),
  'B',
  'A',
];

export function KonamiHint({ className }: { className: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={clsx('flex flex-wrap items-center gap-x-2 gap-y-1.5', className)}>
      {t('themes.konamiHint')}
      <span role="img" aria-label="↑ ↑ ↓ ↓ ← → ← → B A" dir="ltr" className="flex gap-0.5">
        {KEYS.map((key, index) => (
          <kbd
            key={index}
            className="grid size-4.5 place-items-center rounded-sm border bg-card font-sans text-[10px] font-medium"
          >
            {key}
          </kbd>
        ))}
      </span>
    </p>
  );
}
