import type { Stage } from '../core/stage';
import { Skipped } from '../scenario/replies';
import type { Action } from '../scenario/step';
import { Bookmark } from './bookmark';

const ignore = (): undefined => undefined;

/**
 * Brings a stage back that the presenter took to another page while the show waited. The move may
 * have been meant, so it is undone only for a step that cannot be played there.
 */
export class Homing {
  /** The portal's page on which the show waited, until a step has worked on some page. */
  home?: Promise<Bookmark | undefined>;

  constructor(
    private readonly stage: Stage,
    private readonly onReturn: (home: Bookmark) => void,
  ) {}

  rest(): void {
    this.home ??= Bookmark.of(this.stage).then((at) => (at.isOnPortal ? at : undefined), ignore);
  }

  async play(action: Action, signal: AbortSignal, play: () => Promise<void>): Promise<void> {
    const { opens, passive, anywhere, onlyWarns } = action;
    // Asked before the step can move the page itself, but awaited only if it matters.
    const left =
      opens || (passive && anywhere)
        ? undefined
        : this.home
            ?.then(async (home) => ((await home?.isLeft()) ? home : undefined))
            .catch(ignore);
    const comeBack = async (): Promise<boolean> => {
      const home = await left;
      if (!home) return false;
      await home.reopen();
      this.onReturn(home);
      return true;
    };
    const isBack = !this.stage.inReach && (await comeBack());
    try {
      await play();
    } catch (error) {
      if (isBack || onlyWarns || signal.aborted || error instanceof Skipped) throw error;
      if (!(await comeBack())) throw error;
      await play();
    }
    if (!anywhere && !onlyWarns) this.home = undefined;
  }
}
