import { messageOf } from '../core/errors';
import type { Notice, ShowHandle } from '../core/show';
import { UNDRESSED, type Stage } from '../core/stage';
import { VIDEO, type Camera, type OnFrame } from '../core/video';
import type { Spool } from './spool';
import { Track } from './text-tracks';

const TITLE_MS = 3000;
const LONGEST_HOURS = 3;
const LONGEST_MS = LONGEST_HOURS * 3_600_000;

const frameAt = (ms: number): number => Math.floor((ms * VIDEO.fps) / 1000);

export interface Filmed extends ShowHandle {
  notify: (tone: Notice['tone'], text: string) => void;
}

/** Films a show. Its clock runs only while the audience can see the stage, so the rest is cut. */
export class Take {
  readonly captions = new Track();
  readonly titles = new Track();
  readonly chapters = new Track();
  /** Why it ended before the show did. */
  endedEarly?: string;
  #dressing = UNDRESSED;
  #scene?: number;
  #cut?: () => void;
  #earlierMs = 0;
  /** When the first frame since the last cut came. */
  #since?: number;
  #titleTimer?: NodeJS.Timeout;
  #limitTimer?: NodeJS.Timeout;
  readonly #subscriptions: (() => void)[];

  constructor(
    readonly show: Filmed,
    private readonly stage: Stage,
    private readonly camera: Camera,
    private readonly spool: Spool,
  ) {
    this.#subscriptions = [
      show.subscribe(() => this.#follow()),
      stage.subscribe((event) => {
        if (event.type !== 'dressed') return;
        this.#dressing = event.dressing;
        const { caption, title = '', paused } = event.dressing;
        this.captions.show(paused ? '' : caption, this.frames);
        this.titles.show(paused ? '' : title, this.frames);
        this.#follow();
      }),
    ];
  }

  /** Its length so far. */
  get frames(): number {
    return frameAt(this.#ms);
  }

  stop(): void {
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    clearTimeout(this.#titleTimer);
    this.#hold();
  }

  get #ms(): number {
    return this.#earlierMs + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  #follow(): void {
    const { blank, phase, position, scenes } = this.show.getState();
    if (blank || phase === 'restoring' || this.#dressing.curtain !== 'none') return this.#hold();
    this.#cut ??= this.camera(this.#keep);
    if (position.scene === this.#scene) return;
    this.#scene = position.scene;
    const title = scenes[position.scene]?.title ?? '';
    this.chapters.begin(title, this.frames);
    void this.stage.dress({ title });
    clearTimeout(this.#titleTimer);
    this.#titleTimer = setTimeout(() => void this.stage.dress({ title: '' }), TITLE_MS);
  }

  #hold(): void {
    this.#cut?.();
    clearTimeout(this.#limitTimer);
    [this.#earlierMs, this.#since, this.#cut] = [this.#ms, undefined, undefined];
  }

  readonly #keep: OnFrame = (jpeg, ageMs) => {
    if (this.#since === undefined) {
      this.#since = performance.now();
      this.#limitTimer = setTimeout(
        () => this.#endEarly(`it has reached the limit of ${LONGEST_HOURS} hours`),
        LONGEST_MS - this.#earlierMs,
      );
    }
    try {
      this.spool.add(jpeg, frameAt(Math.max(this.#ms - ageMs, this.#earlierMs)));
    } catch (error) {
      this.#endEarly(messageOf(error));
    }
  };

  #endEarly(reason: string): void {
    this.stop();
    void this.stage.dress({ title: '' });
    this.endedEarly = `The recording stopped before the show did: ${reason}.`;
    this.show.notify('warning', this.endedEarly);
  }
}
