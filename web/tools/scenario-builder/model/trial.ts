import { STEPS } from '../../../../src/scenario/steps';
import type { Outline, Place, StepOutline } from './outline';

/** A show of two scenes: what leads up to a step, which is replayed unseen, and then the step. */
export interface Trial {
  text: string;
  /** The scene to start at. */
  from: number;
  /** The step on each line of the text, the first at index 1. */
  lines: (StepOutline | undefined)[];
}

/** A replay leaves out leaks and copies, so the one that a step depends on is played with it. */
function dependsOn({ verb, args }: StepOutline, earlier: StepOutline): boolean {
  if (verb === 'paste') return earlier.verb === 'copy';
  const needsVerdict = typeof args === 'object' && args.outcome !== undefined;
  return needsVerdict && STEPS.get(earlier.verb)?.givesVerdict === true;
}

export const canTry = (verb: string): boolean =>
  STEPS.has(verb) && !STEPS.get(verb)?.waitsForPresenter;

/** The steps up to and with the chosen one, without the cues. */
export function stepsUpTo({ scenes }: Outline, at: Required<Place>): StepOutline[] {
  return scenes
    .slice(0, at.scene + 1)
    .flatMap(({ steps, include }, scene) =>
      include === undefined
        ? steps.slice(0, scene === at.scene ? at.step + 1 : undefined)
        : { verb: 'include', args: include, faults: [] },
    )
    .filter(({ verb }) => !STEPS.get(verb)?.waitsForPresenter);
}

export function trialOf({ vars, customer }: Outline, steps: StepOutline[]): Trial {
  const chosen = steps.at(-1);
  const needed = steps.findLastIndex((earlier) => chosen && dependsOn(chosen, earlier));
  // With none needed, that is -1: the chosen step alone.
  const scenes = [steps.slice(0, needed), steps.slice(needed)].filter(({ length }) => length > 0);
  const rows: (string | StepOutline)[] = [
    'title: Trying a step',
    `customer: ${JSON.stringify(customer)}`,
    `vars: ${JSON.stringify(Object.fromEntries(vars))}`,
    'scenes:',
    ...scenes.flatMap((scene) => ['- steps:', ...scene]),
  ];
  return {
    text: rows
      .map((row) =>
        typeof row === 'string' ? row : `  - ${JSON.stringify({ [row.verb]: row.args })}`,
      )
      .join('\n'),
    from: scenes.length - 1,
    lines: [undefined, ...rows.map((row) => (typeof row === 'string' ? undefined : row))],
  };
}
