import type { ShowView } from './control';
import type { ShowState } from './show';

const MOST_VERDICTS = 100;

export function nowAndNext({ scenes, position, phase }: ShowState): { now: string; next: string } {
  const steps = scenes[position.scene]?.steps ?? [];
  const following = scenes[position.scene + 1];
  const after = following ? `Scene ${position.scene + 2}: ${following.title}` : 'The end';
  const at = (offset: number): string | undefined => steps[position.step + offset]?.description;
  if (phase === 'restoring') return { now: 'Setting the stage…', next: at(0) ?? after };
  if (phase === 'playing' || phase === 'held')
    return { now: at(0) ?? at(-1) ?? '', next: at(1) ?? after };
  return {
    now:
      phase === 'paused' ? 'Paused: the browser is yours' : (at(-1) ?? 'At the start of the scene'),
    next: at(0) ?? after,
  };
}

/** The share of the steps that lie behind, from 0 to 1. */
export function progressOf({ scenes, position }: ShowState): number {
  const stepsIn = (some: ShowState['scenes']): number =>
    some.reduce((total, { steps }) => total + steps.length, 0);
  return (stepsIn(scenes.slice(0, position.scene)) + position.step) / stepsIn(scenes);
}

export function viewOf(state: ShowState, clock: number): ShowView {
  const { scenes, revision: _revision, feed, ...rest } = state;
  const { title = '', notes = '', steps = [] } = scenes[state.position.scene] ?? {};
  return {
    ...rest,
    ...nowAndNext(state),
    clock,
    feed: feed.slice(-MOST_VERDICTS),
    sceneTitles: scenes.map((scene) => scene.title),
    scene: { title, notes, steps: steps.map(({ file: _file, ...step }) => step) },
    progress: progressOf(state),
  };
}

export interface TimerReading {
  text: string;
  tone: 'plain' | 'nearly' | 'over';
}

function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function timerAt(
  now: number,
  { startedAt, minutes }: Pick<ShowState, 'startedAt' | 'minutes'>,
): TimerReading {
  const elapsed = Math.max(0, now - startedAt);
  if (minutes === undefined) return { text: clockFace(elapsed), tone: 'plain' };
  const budget = minutes * 60_000;
  const text = `${clockFace(elapsed)} / ${clockFace(budget)}`;
  if (elapsed > budget) return { text: `${text} over`, tone: 'over' };
  return { text, tone: elapsed > budget * 0.85 ? 'nearly' : 'plain' };
}
