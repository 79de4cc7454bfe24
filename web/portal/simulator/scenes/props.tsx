import clsx from 'clsx';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Phase } from '../attack';
import './scenes.css';

// The stage props that the seven scenes share. A scene is two panes with a wire between them.

export interface SceneProps {
  phase: Phase;
}

export const BOX = 'flex h-7 items-center truncate rounded-md border bg-page px-2';
export const MOCK_BUTTON =
  'grid h-7 place-items-center rounded-md bg-accent px-3 font-medium text-on-accent';

export function Pane({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={clsx('flex h-46 flex-col overflow-hidden rounded-xl border', className)}>
      <div className="flex h-7 shrink-0 items-center gap-1 border-b bg-well px-2.5 text-[11px] text-soft">
        {[1, 2, 3].map((dot) => (
          <i key={dot} className="size-2 shrink-0 rounded-full bg-soft/35 max-sm:hidden" />
        ))}
        <span className="truncate sm:ms-1.5">{title}</span>
      </div>
      <div className="relative grid min-h-0 flex-1 grid-cols-1 content-center gap-2 p-3">
        {children}
      </div>
    </div>
  );
}

/** The attacker's terminal. Its loot shows only if the attack got through. */
export function AttackerPane({
  phase,
  command,
  loot,
}: SceneProps & { command: string; loot: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Pane title={t('simulator.attacker')} className="bg-zinc-950 text-zinc-300">
      <div className="absolute inset-3 grid grid-cols-1 content-start gap-1 font-mono text-[11px] *:truncate">
        <p>$ {command}</p>
        {phase === 'exposed' &&
          loot.map((line, index) => (
            <p key={index} className="animate-rise text-red-400">
              {line}
            </p>
          ))}
        {phase === 'blocked' && <p className="text-emerald-400">0 B</p>}
        <p className="animate-pulse">▌</p>
      </div>
    </Pane>
  );
}

export function Wire({ phase }: SceneProps): ReactNode {
  return (
    <div className="relative grid place-items-center">
      <div
        className={clsx(
          'scene-wire h-1 w-full',
          phase === 'second' || phase === 'exposed' ? 'scene-flowing text-danger' : 'text-line',
        )}
      />
      {phase === 'blocked' && (
        <ShieldCheck className="scene-pop absolute size-9 rounded-full bg-safe p-1.5 text-card" />
      )}
    </div>
  );
}

/** What a protection puts in place of a pane's content. */
export function Shielded(): ReactNode {
  return (
    <div className="absolute inset-0 grid place-items-center bg-card/85 backdrop-blur-xs">
      <ShieldCheck className="scene-pop size-12 text-safe" strokeWidth={1.5} />
    </div>
  );
}

export function Typed({ children }: { children: string }): ReactNode {
  return <span className="scene-typed">{children}</span>;
}

export function SignIn({ filled }: { filled?: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <p className={BOX}>
        {filled ? 'dana@example.com' : <span className="text-soft">{t('account.email')}</span>}
      </p>
      <p className={BOX}>
        {filled ? (
          <Typed>••••••••••••</Typed>
        ) : (
          <span className="text-soft">{t('account.password')}</span>
        )}
      </p>
      <p className={MOCK_BUTTON}>{t('account.signIn')}</p>
    </>
  );
}

/** Lines that are on the page now, so that the scene is about what the room is looking at. They go nowhere. */
export function linesOnPage(): string[] {
  const page = document.querySelector('main');
  const lines = [...(page?.querySelectorAll<HTMLElement>('tbody tr') ?? [])].map(
    (row) => row.innerText,
  );
  return (lines.length > 0 ? lines : (page?.innerText.split('\n') ?? []))
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line.length > 12)
    .slice(0, 5);
}
