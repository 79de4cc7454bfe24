import clsx from 'clsx';
import { RotateCcw, ShieldCheck, Trash2, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ATTACK_TYPES, PROTECTIONS, type AttackType } from '../../../src/core/simulator';
import { shaped } from '../../kit/state/kept';
import { Badge } from '../../kit/ui/badge';
import { Button, IconButton } from '../../kit/ui/button';
import { returnFocus } from '../../kit/ui/focus';
import { Switch } from '../../kit/ui/switch';
import { useAgo } from '../ago';
import { useAttack } from './attack';
import {
  configureAttack,
  history,
  panelOpen,
  playAttack,
  protections,
  resetSimulator,
  useAttackState,
  type HistoryEntry,
} from './simulator';

const LINE = 'flex items-center justify-between gap-3';
const isEntry = shaped<HistoryEntry>({ timestamp: 'number', type: 'string' });

function Part({
  title,
  tool,
  children,
}: {
  title: string;
  tool?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="grid gap-2 border-t px-4 pt-2 pb-3">
      <div className={clsx(LINE, 'h-7 [&>button]:-me-2')}>
        <h3 className="text-xs font-semibold text-soft">{title}</h3>
        {tool}
      </div>
      {children}
    </section>
  );
}

function Attacks(): ReactNode {
  const { t } = useTranslation();
  const { type: chosen, target, isActive, demonstrationMode, autoTriggerDelay } = useAttack();
  const auto = demonstrationMode === 'auto';
  const start = (type: AttackType): void =>
    auto ? configureAttack(type, {}, autoTriggerDelay) : void playAttack(type);
  return (
    <Part
      title={t('simulator.attacks')}
      tool={
        <IconButton label={t('simulator.reset')} onClick={resetSimulator}>
          <RotateCcw />
        </IconButton>
      }
    >
      <div className="grid grid-cols-2 gap-1.5">
        {ATTACK_TYPES.map((type) => (
          <Button
            key={type}
            data-attack={type}
            tone={type === chosen ? 'primary' : 'plain'}
            className="h-auto! min-h-8 px-1.5! leading-tight whitespace-normal! last:col-span-2"
            onClick={() => start(type)}
          >
            {t(`attacks.${type}.title`)}
          </Button>
        ))}
      </div>
      <label className={clsx(LINE, 'mt-1')}>
        {t('simulator.automatic', { seconds: autoTriggerDelay / 1000 })}
        <Switch
          checked={auto}
          onCheckedChange={(on) =>
            useAttackState.setState({ demonstrationMode: on ? 'auto' : 'manual' })
          }
        />
      </label>
      <p
        role="status"
        className="flex min-w-0 items-center gap-2 text-xs whitespace-nowrap text-soft"
      >
        <span
          className={clsx(
            'size-2 shrink-0 rounded-full',
            isActive ? 'bg-danger' : chosen ? 'bg-caution' : 'bg-soft/50',
          )}
        />
        {chosen
          ? t(isActive ? 'simulator.active' : 'simulator.configured', {
              attack: t(`attacks.${chosen}.title`),
            })
          : t('simulator.idle')}
        {target && (
          <code dir="ltr" className="ms-auto truncate">
            {target}
          </code>
        )}
      </p>
    </Part>
  );
}

function History(): ReactNode {
  const { t } = useTranslation();
  const ago = useAgo();
  const blocked = history
    .use()
    .filter((entry) => isEntry(entry) && ATTACK_TYPES.includes(entry.type));
  const clear = (
    <IconButton label={t('simulator.clearHistory')} onClick={() => history.set([])}>
      <Trash2 />
    </IconButton>
  );
  return (
    <Part title={t('simulator.history')} tool={blocked.length > 0 && clear}>
      {blocked.length === 0 && <p className="text-soft">{t('simulator.noHistory')}</p>}
      {blocked.map(({ timestamp, type }, index) => (
        <p key={index} className="flex items-center gap-2">
          <ShieldCheck className="size-4 shrink-0 text-safe" /> {t(`attacks.${type}.title`)}
          <span className="ms-auto text-xs whitespace-nowrap text-soft">{ago(timestamp)}</span>
        </p>
      ))}
    </Part>
  );
}

export default function SimulatorPanel(): ReactNode {
  const { t } = useTranslation();
  const switched = protections.use();
  const panel = useRef<HTMLElement>(null);
  // It is last in the page, so without this the keyboard would have to pass every tile to reach it.
  useEffect(() => {
    panel.current?.focus();
    return returnFocus;
  }, []);
  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label={t('simulator.panel')}
      className="fixed end-3 top-15 z-40 max-h-[calc(100dvh-4.5rem)] w-84 max-w-[calc(100vw-1.5rem)] overflow-y-auto rounded-xl border bg-card text-[13px] shadow-2xl outline-none! [scrollbar-width:thin]"
    >
      <div className="flex items-center gap-2 py-2 ps-4 pe-2">
        <h2 className="text-sm font-semibold">{t('simulator.title')}</h2>
        <Badge tone="caution">{t('simulator.simulated')}</Badge>
        <IconButton
          label={t('simulator.close')}
          className="ms-auto"
          onClick={() => panelOpen.set(false)}
        >
          <X />
        </IconButton>
      </div>
      <Attacks />
      <Part title={t('simulator.protections')}>
        {PROTECTIONS.map((name) => (
          <label key={name} className={LINE}>
            {t(`protections.${name}`)}
            <Switch
              data-protection={name}
              checked={switched[name] !== false}
              onCheckedChange={(on) => protections.set({ ...switched, [name]: on })}
            />
          </label>
        ))}
      </Part>
      <History />
    </aside>
  );
}
