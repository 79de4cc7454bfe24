import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ATTACK_TYPES, PROTECTIONS } from '../../../src/core/simulator';
import { Button } from '../../kit/ui/button';
import { Switch } from '../../kit/ui/switch';
import { PROTECTION_NAMES, SCRIPTS } from './scripts';
import { history, panelOpen, playAttack, protections, readied, resetSimulator } from './simulator';

function onShortcut(event: KeyboardEvent): void {
  if (event.key === 'Escape' && panelOpen.get()) panelOpen.set(false);
  if (!event.ctrlKey || !event.shiftKey || event.code !== 'KeyI') return;
  event.preventDefault();
  panelOpen.set(!panelOpen.get());
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="grid gap-2 border-t px-4 py-3">
      <h3 className="text-xs font-semibold text-soft">{title}</h3>
      {children}
    </section>
  );
}

export function SimulatorPanel(): ReactNode {
  const { t } = useTranslation();
  const [open, switched, blocked, ready] = [
    panelOpen.use(),
    protections.use(),
    history.use(),
    readied.use(),
  ];
  useEffect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);
  if (!open) return null;

  return (
    <aside
      aria-label="Simulator panel"
      className="fixed end-3 top-15 z-40 max-h-[calc(100vh-4.5rem)] w-84 max-w-[calc(100vw-1.5rem)] overflow-y-auto rounded-xl border bg-card text-[13px] shadow-2xl"
    >
      <div className="flex items-center gap-2 py-2 ps-4 pe-2">
        <h2 className="text-sm font-semibold">{t('simulator')}</h2>
        <span className="me-auto rounded-full bg-caution/12 px-2 py-0.5 text-xs font-semibold text-caution">
          Simulated
        </span>
        <Button tone="quiet" aria-label="Close the simulator" onClick={() => panelOpen.set(false)}>
          <X />
        </Button>
      </div>
      <Part title="Attacks">
        <div className="grid grid-cols-2 gap-1.5">
          {ATTACK_TYPES.map((type) => (
            <Button
              key={type}
              tone={type === ready ? 'primary' : 'plain'}
              onClick={() => void playAttack(type)}
            >
              {SCRIPTS[type].title}
            </Button>
          ))}
        </div>
      </Part>
      <Part title="Protections">
        {PROTECTIONS.map((name) => (
          <label key={name} className="flex items-center justify-between">
            {PROTECTION_NAMES[name]}
            <Switch
              checked={switched[name] !== false}
              onCheckedChange={(on) => protections.set({ ...switched, [name]: on })}
            />
          </label>
        ))}
      </Part>
      <Part title="Blocked so far">
        {blocked.length === 0 && <p className="text-soft">Nothing yet.</p>}
        {blocked.map(({ timestamp, type }, index) => (
          <p key={index} className="flex justify-between">
            {SCRIPTS[type].title}{' '}
            <time className="text-soft tabular-nums">
              {new Date(timestamp).toLocaleTimeString()}
            </time>
          </p>
        ))}
        <Button className="mt-1" onClick={resetSimulator}>
          Reset the simulator
        </Button>
      </Part>
    </aside>
  );
}
