import type { Position } from '../core/show';
import type { Scene } from '../scenario/scenario';

/** The index nearest to `around` whose item passes the test. */
function nearest<T>(items: T[], around: number, test: (item: T) => boolean): number | undefined {
  const matches = items.flatMap((item, index) => (test(item) ? [index] : []));
  return matches.sort((a, b) => Math.abs(a - around) - Math.abs(b - around))[0];
}

/** Where a position of one version of a scenario stands in another. */
export function carryOver(from: Scene[], to: Scene[], at: Position): Position {
  const old = from[at.scene];
  const scene =
    nearest(to, at.scene, ({ title }) => title === old?.title) ?? Math.min(at.scene, to.length - 1);
  const steps = to[scene]?.steps ?? [];
  const signature = old?.steps[at.step]?.signature;
  if (signature === undefined) return { scene, step: steps.length };
  if (at.step === 0) return { scene, step: 0 };
  // With as many steps as before, this one was edited in place, perhaps to mend it.
  const moved =
    steps.length === old?.steps.length
      ? undefined
      : nearest(steps, at.step, (step) => step.signature === signature);
  return { scene, step: moved ?? Math.min(at.step, steps.length) };
}

/** The first scene whose steps differ. Scenes after it may start in another state. */
export function firstChange(from: Scene[], to: Scene[]): number {
  const script = (scene?: Scene): string | undefined =>
    scene?.steps.map(({ signature }) => signature).join();
  const index = from.findIndex((scene, each) => script(scene) !== script(to[each]));
  return index < 0 ? from.length : index;
}

/** Where a step of the new version stood in the old one, if it is unchanged. */
export function formerPlace(from: Scene[], to: Scene[], at: Position): Position | undefined {
  const scene =
    from[at.scene]?.title === to[at.scene]?.title
      ? at.scene
      : from.findIndex(({ title }) => title === to[at.scene]?.title);
  const same = from[scene]?.steps[at.step]?.signature === to[at.scene]?.steps[at.step]?.signature;
  return same ? { scene, step: at.step } : undefined;
}
