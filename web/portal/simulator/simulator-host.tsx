import { lazy, useEffect, type ReactNode } from 'react';
import { useShortcut } from '../../kit/ui/shortcut';
import { OnDemand } from '../frame/on-demand';
import { useFlag } from '../portal-state';
import { AttackContext } from './attack';
import { endScene, panelOpen, useAttackState } from './simulator';

const loadScene = (): Promise<typeof import('./attack-scene')> => import('./attack-scene');
const AttackScene = lazy(loadScene);
const Panel = lazy(() => import('./panel'));

/** Escape takes away the scene first, then the panel. A dialog that used the key has prevented it. */
function onEscape({ key, defaultPrevented }: KeyboardEvent): void {
  if (key !== 'Escape' || defaultPrevented) return;
  if (useAttackState.getState().scene) endScene();
  else if (panelOpen.get()) panelOpen.set(false);
}

export function Simulator(): ReactNode {
  const [attack, wanted, offered] = [useAttackState(), panelOpen.use(), useFlag('simulator')];
  const open = wanted && offered;
  const expected = open || attack.type !== null;
  useShortcut('I', () => panelOpen.set(!open), true);
  useEffect(() => {
    window.addEventListener('keydown', onEscape);
    return () => window.removeEventListener('keydown', onEscape);
  }, []);
  useEffect(() => {
    if (expected) loadScene().catch(() => undefined);
  }, [expected]);
  return (
    <AttackContext value={attack}>
      <OnDemand when={attack.scene !== undefined}>
        <AttackScene />
      </OnDemand>
      <OnDemand when={open}>
        <Panel />
      </OnDemand>
    </AttackContext>
  );
}
