import { flushSync } from 'react-dom';
import { choose, draft, edit, readingOf, useDesk } from './draft';
import { addScene, addStep, duplicate, move, remove } from './model/edits';
import type { Place, SceneOutline } from './model/outline';
import { newStep, type Verb } from './verbs';

export const idOf = ({ scene, step }: Place): string =>
  step === undefined ? `scene-${scene}` : `step-${scene}-${step}`;

const scenes = (): SceneOutline[] => readingOf(draft.get().text).outline?.scenes ?? [];
const takesSteps = (scene?: SceneOutline): boolean => !!scene && scene.include === undefined;

/** Makes a change, then puts the focus on a part of the row or card at the place. */
export function reveal(at: Place, part: string, change: () => void): void {
  flushSync(change);
  const holder =
    document.getElementById(idOf(at)) ?? document.getElementById(idOf({ scene: at.scene }));
  holder?.scrollIntoView({ block: 'nearest' });
  (holder?.querySelector<HTMLElement>(part) ?? holder?.querySelector('button'))?.focus();
}

export function appendScene(): void {
  const at = { scene: scenes().length };
  reveal(at, 'input', () => {
    edit(addScene(''));
    choose(at);
  });
}

/** After the chosen step, or at the end of the chosen scene or of the last. */
function nextPlace(): Required<Place> {
  const { chosen } = useDesk.getState();
  const all = scenes();
  const own = chosen && takesSteps(all[chosen.scene]) ? chosen : undefined;
  const scene = own?.scene ?? all.length - (takesSteps(all.at(-1)) ? 1 : 0);
  return { scene, step: Math.min((own?.step ?? Infinity) + 1, all[scene]?.steps.length ?? 0) };
}

export function insertStep(verb: Verb, at = nextPlace()): void {
  reveal(at, ':is(input, select, textarea)', () => {
    edit((script) => {
      if (!script.scenes[at.scene]) addScene('')(script);
      addStep(at, newStep(verb))(script);
    });
    choose(at);
  });
}

export function copyAt(at: Place): void {
  const copy = at.step === undefined ? { scene: at.scene + 1 } : { ...at, step: at.step + 1 };
  reveal(copy, '[data-grip]', () => {
    edit(duplicate(at));
    choose(copy);
  });
}

export function removeAt(at: Place): void {
  const before = (index: number): number => Math.max(0, index - 1);
  const near =
    at.step === undefined ? { scene: before(at.scene) } : { ...at, step: before(at.step) };
  reveal(near, '[data-grip]', () => {
    edit(remove(at));
    choose({ scene: near.scene });
  });
}

export function moveTo(from: Place, to: Place): void {
  reveal(to, '[data-grip]', () => {
    edit(move(from, to));
    choose({ scene: to.scene });
  });
}

/** One place up or down. A step at the edge of its scene goes into the next scene that takes steps. */
export function nudge(from: Place, by: 1 | -1): void {
  const all = scenes();
  if (from.step === undefined) {
    if (all[from.scene + by]) moveTo(from, { scene: from.scene + by });
    return;
  }
  if (all[from.scene]?.steps[from.step + by])
    return moveTo(from, { ...from, step: from.step + by });
  let scene = from.scene + by;
  while (all[scene] && !takesSteps(all[scene])) scene += by;
  const steps = all[scene]?.steps;
  if (steps) moveTo(from, { scene, step: by > 0 ? 0 : steps.length });
}
