import { webUrl } from '../core/links';
import type { Checkpoint, Stage } from '../core/stage';

/** Where a stage was when the presenter got the browser. */
export class Bookmark {
  private constructor(
    private readonly stage: Stage,
    readonly place: Checkpoint,
    private readonly wasInReach: boolean,
  ) {}

  static async of(stage: Stage): Promise<Bookmark> {
    const { inReach } = stage;
    return new Bookmark(stage, await stage.checkpoint(), inReach);
  }

  get isOnPortal(): boolean {
    return this.wasInReach && !webUrl(this.place.address);
  }

  async isLeft(): Promise<boolean> {
    // A page such as chrome://policy has no checkpoint of its own, and would give the last one.
    if (this.wasInReach && !this.stage.inReach) return true;
    const { address, tab } = await this.stage.checkpoint();
    return address !== this.place.address || tab !== this.place.tab;
  }

  /** Keeps whatever data the presenter has changed meanwhile. */
  async reopen(): Promise<void> {
    const { address, tab } = this.place;
    await this.stage.open(address);
    if (tab) await this.stage.openTab(tab, 'Open the personal site again.', false);
  }
}
