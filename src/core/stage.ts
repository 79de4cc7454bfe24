import type { AttackType, Protections } from './simulator';
import type { Target } from './target';

export const STAGE_ROLES = ['plain', 'protected'] as const;
export type StageRole = (typeof STAGE_ROLES)[number];
export type Pace = 'human' | 'fast';
export type Appearance = 'light' | 'dark';
export type ClickerKey = 'next' | 'back';

/** How long a step waits for its target or its expectation. */
export const PATIENCE_MS = 5000;

/** Everything needed to put the audience's screen back as it was. */
export interface Checkpoint {
  /** A portal path, or the full address of a page on another origin. */
  address: string;
  scroll: number;
  /** The visitor's state as JSON. Absent for a new visitor. */
  visitor?: string;
}

export const FRESH_START: Checkpoint = { address: '/', scroll: 0 };

/** What the agent draws over the page, and whether it listens for the clicker. */
export interface Dressing {
  caption: string;
  /** Hides the page: `blank` on the presenter's wish, `busy` while steps are replayed. */
  curtain: 'none' | 'blank' | 'busy';
  /** While paused, nothing is drawn but the curtain, and the page gets its keys back. */
  paused: boolean;
}

export const UNDRESSED: Dressing = { caption: '', curtain: 'none', paused: false };

export interface PageReading {
  address: string;
  text: string;
}

export type StageEvent =
  | { type: 'clicker'; key: ClickerKey }
  /** The window was closed or the browser crashed. */
  | { type: 'lost' }
  | { type: 'request-failed'; url: string; error: string };

/** One browser, as a step sees it. Every value that crosses is serialisable. */
export interface Stage {
  readonly role: StageRole;
  subscribe(listener: (event: StageEvent) => void): () => void;
  setPace(pace: Pace): void;
  /** Makes the action under way give up. */
  interrupt(): void;

  open(address: string): Promise<void>;
  click(target: Target): Promise<void>;
  hover(target: Target): Promise<void>;
  highlight(target: Target): Promise<void>;
  scroll(target: Target): Promise<void>;
  type(target: Target, text: string): Promise<void>;
  select(target: Target, option: string): Promise<void>;
  press(key: string): Promise<void>;
  read(): Promise<PageReading>;
  screenshot(): Promise<Uint8Array>;

  /** Starts the lab that is open, and gives the id of its run. */
  startLab(defence: boolean): Promise<string>;
  /** Plays a simulated attack, and tells whether the simulator blocked it. */
  simulate(type: AttackType): Promise<boolean>;
  protect(toggles: Partial<Protections>): Promise<void>;
  setAppearance(appearance: Appearance): Promise<void>;

  dress(change: Partial<Dressing>): Promise<void>;
  /** Removes the caption, spotlight and cursor. */
  clear(): Promise<void>;
  /** Loads these routes' code ahead of their cue. */
  prefetch(paths: string[]): Promise<void>;
  checkpoint(): Promise<Checkpoint>;
  restore(checkpoint: Checkpoint): Promise<void>;
  reopen(): Promise<void>;
  close(): Promise<void>;
}
