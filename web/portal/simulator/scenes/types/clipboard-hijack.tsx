import clsx from 'clsx';
import { ClipboardCheck, ClipboardX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pane, Wire, type SceneProps } from '../props';

// XX is no country, so neither is anybody's account.
const [REAL, SWAPPED] = ['XX12 3400 5678 9012', 'XX66 6000 1337 0000'];

export default function ClipboardHijack({ phase }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const swapped = phase === 'second' || phase === 'exposed';
  const Icon = swapped ? ClipboardX : ClipboardCheck;
  return (
    <>
      <Pane title={t('simulator.copied')} className="text-center">
        <p className="font-mono sm:text-sm">
          <mark className="scene-typed inline-block bg-accent/25 text-ink">{REAL}</mark>
        </p>
        <kbd className="justify-self-center rounded-md border border-b-2 px-2 py-0.5 font-sans">
          Ctrl + C
        </kbd>
      </Pane>
      <Wire phase={phase} />
      <Pane
        title={
          phase === 'first' || phase === 'second' ? t('simulator.clipboard') : t('simulator.pasted')
        }
        className="text-center font-mono sm:text-sm"
      >
        <Icon
          className={clsx('size-7 justify-self-center', swapped ? 'text-danger' : 'text-safe')}
        />
        <p className={clsx(swapped && 'text-soft line-through')}>{REAL}</p>
        {swapped && <p className="scene-pop font-semibold text-danger">{SWAPPED}</p>}
      </Pane>
    </>
  );
}
