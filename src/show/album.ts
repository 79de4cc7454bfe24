import type { Picture } from '../core/record';
import type { Position } from '../core/show';
import type { Stage } from '../core/stage';
import { delay } from '../core/waiting';
import type { Board } from './board';

/** How long a page's animations take to end. */
const STILL_MS = 400;

/** Keeps a report of a very long show to a size that can be mailed. */
const MOST_MOMENTS = 100;

/** Pictures of the stages, for the report. A moment that is played again is pictured again. */
export class Album {
  readonly #moments = new Map<string, { at: Position; pictures: Picture[] }>();

  constructor(
    private readonly stages: Stage[],
    private readonly board: Board,
  ) {}

  /** Pictures the stages once they stand still, unless the show moves on first. */
  async take(movedOn: AbortSignal): Promise<void> {
    const at = this.board.state.position;
    const key = `${at.scene}.${at.step}`;
    const stillThere = (): boolean => !movedOn.aborted && !this.board.state.blank;
    if (this.#moments.size >= MOST_MOMENTS && !this.#moments.has(key)) return;
    await delay(STILL_MS, movedOn);
    if (!stillThere()) return;
    const pictures = await Promise.all(
      this.stages.map(async (stage) => {
        const bytes = await stage.picture();
        return bytes
          ? [{ stage: stage.traits.name, data: Buffer.from(bytes).toString('base64') }]
          : [];
      }),
    );
    if (stillThere()) this.#moments.set(key, { at, pictures: pictures.flat() });
  }

  /** Those after the given steps, if there are any; else the scene's last. */
  of(scene: number, steps: number[]): Picture[] {
    const moments = [...this.#moments.values()]
      .filter(({ at }) => at.scene === scene)
      .sort((a, b) => a.at.step - b.at.step);
    const chosen = new Set(steps.flatMap((step) => moments.find(({ at }) => at.step > step) ?? []));
    return (chosen.size > 0 ? [...chosen] : moments.slice(-1)).flatMap(({ pictures }) => pictures);
  }
}
