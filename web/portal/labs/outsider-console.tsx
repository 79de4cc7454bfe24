import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunView } from '../../../src/core/run';

export function OutsiderConsole({ run }: { run?: RunView }): ReactNode {
  const { t } = useTranslation();
  return (
    <section
      aria-labelledby="outsider"
      className="flex min-h-56 min-w-0 flex-col overflow-hidden rounded-xl border bg-zinc-950 text-zinc-300 shadow-xs"
    >
      <h2
        id="outsider"
        className="flex h-10 items-center border-b border-zinc-800 bg-zinc-900 px-3.5 text-[13px] font-semibold text-zinc-100"
      >
        {t('labs.outsider')}
      </h2>
      <div role="log" className="grid content-start gap-2 p-4 font-mono text-[13px] leading-snug">
        <p className="text-zinc-400">$ {t('labs.listening')}</p>
        {run?.console.map(({ text, tone, ms }) => (
          <p
            key={text}
            dir="ltr"
            lang="en"
            className={clsx(
              'flex animate-rise gap-3',
              tone === 'loot' && 'font-semibold text-red-400',
            )}
          >
            <span className="shrink-0 font-normal text-zinc-400">{(ms / 1000).toFixed(2)}s</span>
            <span className="min-w-0 wrap-break-word">{text}</span>
          </p>
        ))}
        {run?.verdict?.outcome === 'blocked' && (
          <p className="animate-rise text-emerald-400">{t('labs.nothingArrived')}</p>
        )}
      </div>
    </section>
  );
}
