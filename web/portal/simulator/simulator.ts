import { toast } from 'sonner';
import { create } from 'zustand';
import { GUARDED_BY, type AttackType, type Protections } from '../../../src/core/simulator';
import { delay } from '../../../src/core/waiting';
import { slot } from '../../kit/state/visitor';
import { SCRIPTS } from './scripts';

const BROWSER_NAME = 'Secure Browser';
const BEAT_MS = 900;
const MOST_HISTORY = 50;

export interface HistoryEntry {
  timestamp: number;
  type: AttackType;
  blocked: true;
}

export interface Scene {
  type: AttackType;
  beats: number;
  /** Set once the attack has ended. */
  blocked?: boolean;
}

/** Only those that were switched. Every protection is on until then. */
export const protections = slot<Partial<Protections>>('data', 'simulator.protections', {});
export const history = slot<HistoryEntry[]>('data', 'simulator.history', []);
export const panelOpen = slot<boolean>('view', 'simulator.open', false);
/** The attack that a link asked for without starting it. */
export const readied = slot<string>('view', 'simulator.readied', '');

export const useScene = create<Scene | undefined>(() => undefined);
let playing = new AbortController();

export function endScene(): void {
  playing.abort();
  useScene.setState(undefined, true);
}

/** Plays the attack over the current page, and tells whether its protection stopped it. */
export async function playAttack(type: AttackType, hurried = false): Promise<boolean> {
  endScene();
  playing = new AbortController();
  const { signal } = playing;
  const { beats, blocked: message } = SCRIPTS[type];
  readied.set('');
  for (let beat = 1; beat <= beats.length && !hurried && !signal.aborted; beat += 1) {
    useScene.setState({ type, beats: beat }, true);
    await delay(BEAT_MS, signal);
  }
  const blocked = protections.get()[GUARDED_BY[type]] !== false;
  if (signal.aborted) return blocked;

  useScene.setState({ type, beats: beats.length, blocked }, true);
  if (blocked) {
    history.set(
      [{ timestamp: Date.now(), type, blocked }, ...history.get()].slice(0, MOST_HISTORY),
    );
    toast.success(BROWSER_NAME, { id: 'simulator', description: message, duration: 5000 });
  } else {
    toast.dismiss('simulator');
  }
  return blocked;
}

export function resetSimulator(): void {
  endScene();
  readied.set('');
  protections.set({});
  history.set([]);
}
