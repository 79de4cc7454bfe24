import { t } from 'i18next';
import { createElement } from 'react';
import { toast } from 'sonner';
import { create } from 'zustand';
import {
  DEFAULT_BROWSER_NAME,
  GUARDED_BY,
  type AttackType,
  type Protections,
} from '../../../src/core/simulator';
import { delay } from '../../../src/core/waiting';
import { slot } from '../../kit/state/visitor';
import { sendOnce, serverMessages } from '../socket';
import { IDLE, type Attack } from './attack';

const BEAT_MS = 1200;
const TOAST_MS = 5000;
const MOST_HISTORY = 50;

export interface HistoryEntry {
  timestamp: number;
  type: AttackType;
  blocked: true;
}

/** Only those that were switched. Every protection is on until then. */
export const protections = slot<Partial<Protections>>('data', 'simulator.protections', {});
export const history = slot<HistoryEntry[]>('data', 'simulator.history', []);
export const panelOpen = slot<boolean>('view', 'simulator.open', false);
export const useAttackState = create<Attack>(() => IDLE);

let browserName = DEFAULT_BROWSER_NAME;
serverMessages.add((message) => {
  if (message.type === 'settings-updated') browserName = message.browserName;
});

let lastToast: string | number | undefined;
let playing = new AbortController();
const AT_REST = { type: null, target: null, isActive: false, parameters: {} };

/** Stops the attack that is playing or about to, and clears the screen. */
export function endScene(): void {
  playing.abort();
  playing = new AbortController();
  const { type, scene } = useAttackState.getState();
  if (type ?? scene) useAttackState.setState({ ...AT_REST, scene: undefined });
}

export function resetSimulator(): void {
  endScene();
  useAttackState.setState(IDLE);
}

/** Gets an attack ready. With a delay, it then starts by itself. */
export function configureAttack(
  type: AttackType,
  parameters: Attack['parameters'],
  delayMs?: number,
): void {
  endScene();
  useAttackState.setState({ type, target: location.pathname, parameters });
  const { signal } = playing;
  if (delayMs !== undefined)
    void delay(delayMs, signal).then(() => signal.aborted || playAttack(type));
}

function announceBlock(type: AttackType): void {
  history.set(
    [{ timestamp: Date.now(), type, blocked: true as const }, ...history.get()].slice(
      0,
      MOST_HISTORY,
    ),
  );
  lastToast = toast.success(browserName, {
    description: t([`attacks.${type}.blocked`, 'simulator.blocked']),
    duration: TOAST_MS,
    // The toast can outlast the scene, and must never pass for a real browser's.
    action: createElement(
      'span',
      { className: 'ms-auto shrink-0 text-xs font-semibold whitespace-nowrap' },
      t('simulator.simulated'),
    ),
  });
}

/** Plays the attack over the current page, and tells whether its protection stopped it. */
export async function playAttack(type: AttackType, hurried = false): Promise<boolean> {
  const { parameters } = useAttackState.getState();
  endScene();
  // It would pass for this attack's outcome.
  if (lastToast !== undefined) toast.dismiss(lastToast);
  const { signal } = playing;
  for (const phase of hurried ? [] : (['first', 'second'] as const)) {
    if (signal.aborted) break;
    useAttackState.setState({
      type,
      target: location.pathname,
      isActive: true,
      parameters,
      scene: { type, phase },
    });
    await delay(BEAT_MS, signal);
  }
  const blocked = protections.get()[GUARDED_BY[type]] !== false;
  if (signal.aborted) return blocked;

  useAttackState.setState({ ...AT_REST, scene: { type, phase: blocked ? 'blocked' : 'exposed' } });
  if (blocked) announceBlock(type);
  // In a show it stays, for the presenter to talk over.
  if ('show' in document.documentElement.dataset) return blocked;
  void delay(TOAST_MS, signal).then(() => signal.aborted || endScene());
  // A show records its own verdicts.
  sendOnce({ type: 'simulated', attack: type, blocked });
  return blocked;
}
