import type { Stage } from '../core/stage';
import { within } from '../core/waiting';
import { Skipped } from '../scenario/replies';
import type { Action } from '../scenario/step';
import { Bookmark } from './bookmark';

/** A page that has a dialog open answers only when the presenter has closed it. */
const BOOKMARK_MS = 2000;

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

  /** Resolves once the page has said where it is. One that is left before then never does. */
  async rest(signal: AbortSignal): Promise<void> {
    this.home ??= Bookmark.of(this.stage).then((at) => (at.isOnPortal ? at : undefined), ignore);
    await within(this.home, BOOKMARK_MS, '', signal).catch(ignore);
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
