import type { AssessmentProgress, Mode } from './assessment';
import type { Gesture, GestureResult, Question, Reply } from './gesture';
import type { LeakOrder, RecordState } from './leak';
import type { Permission, SavedFile } from './run';
import type { AttackType, Protections } from './simulator';
import type { Target } from './target';
import { ruling, type Outcome, type Verdict } from './verdict';

export const STAGE_ROLES = ['plain', 'protected'] as const;
export type StageRole = (typeof STAGE_ROLES)[number];
export type Pace = 'human' | 'fast';
export type Appearance = 'light' | 'dark';
export type ClickerKey = 'next' | 'back';

export interface Looks {
  appearance: Appearance;
  theme: string;
  language: string;
}

/** How long a step waits for its target or its expectation. */
export const PATIENCE_MS = 5000;

/** Everything needed to put the audience's screen back as it was. */
export interface Checkpoint {
  /** A portal path, or the full address of a page on another origin. */
  address: string;
  scroll: number;
  /** The visitor's state as JSON. Absent for a new visitor. */
  visitor?: string;
  /** The toy tab in front of the portal. */
  tab?: string;
}

export const FRESH_START: Checkpoint = { address: '/', scroll: 0 };

export interface Badge {
  run: string;
  outcome: Outcome;
  text: string;
}

export const badgeOf = (run: string, verdict: Verdict): Badge => ({
  run,
  outcome: verdict.outcome,
  text: `${ruling(verdict)} · ${verdict.basis}`,
});

/** What the agent draws over the page, and whether it listens for the clicker. */
export interface Dressing {
  caption: string;
  /** Hides the page: `blank` on the presenter's wish, `busy` while steps are replayed. */
  curtain: 'none' | 'blank' | 'busy';
  /** While paused, nothing is drawn but the curtain, and the page gets its keys back. */
  paused: boolean;
  /** Only a recorded show has one: the scene's title as it begins, and then empty. */
  title?: string;
  /** Tells two windows apart. */
  label?: string;
  /** A leak's verdict, which has no page of its own. */
  badge?: Badge;
}

export const UNDRESSED: Dressing = { caption: '', curtain: 'none', paused: false };

export interface PageReading {
  address: string;
  text: string;
}

export type StoppedRequest =
  /** `from` is where a page's load began. After a redirect, `url` may be a bare origin. */
  | { type: 'request-failed'; url: string; from?: string; error: string }
  /** A tab or frame went `to` another page instead, which may be a block page. */
  | { type: 'diverted'; url: string; to: string };

/** A request that failed because the machine changed its network, lost it or slept. No protection does that. */
export const DISRUPTION = /ERR_(NETWORK_CHANGED|NETWORK_IO_SUSPENDED|INTERNET_DISCONNECTED)/;

/** Of a step, a check or a load that mishaps keep spoiling. An extension might reload the page each time. */
export const MOST_REPEATS = 3;

export type StageEvent =
  | { type: 'clicker'; key: ClickerKey }
  /** The window was closed or the browser crashed. A `frozen` one was given up after a long silence. */
  | { type: 'lost'; frozen?: boolean }
  /** A guided tab has left the portal, and is being waited for. */
  | { type: 'away' }
  /** It is back from there, or from a page that it was on only briefly. That may have been a block page. */
  | { type: 'returned' }
  /** Somebody has begun to reload the portal's tab or the toy tab. */
  | { type: 'reloaded' }
  /** Somebody has taken one of them Back or Forward. */
  | { type: 'traversed' }
  /** Somebody has sent one of them to another address. */
  | { type: 'left' }
  /** The portal's tab has a new document, at anyone's wish: the stage's, a person's or an extension's. */
  | { type: 'replaced'; url: string }
  /** A page lost a request to a disruption, or failed to get some of the portal's code. */
  | { type: 'disrupted' }
  | StoppedRequest
  /** A script's dialog has opened. With an `account`, which is a sentence, one from mid-step has been answered. */
  | { type: 'dialog'; account?: string }
  | { type: 'download'; file: SavedFile }
  /** Sent just before the page is dressed in it. */
  | { type: 'dressed'; dressing: Dressing }
  /** Without a question, the last one is settled. */
  | { type: 'question'; question?: Question };

const MISHAPS = ['reloaded', 'traversed', 'left', 'disrupted'] as const;

/** Each takes away what was typed or started, so what is under way has to be done again. */
export type Mishap = Extract<StageEvent, { type: (typeof MISHAPS)[number] }>;

export const isMishap = (event: StageEvent): event is Mishap =>
  MISHAPS.some((type) => type === event.type);

/** What a stage is, and what it can do without help. */
export interface StageTraits {
  role: StageRole;
  /** Its role, made unique among the stages of a show. */
  name: string;
  /** The browser in words, for reports. */
  browser: string;
  mode: Mode;
  /** A person makes its gestures. */
  guided: boolean;
  /** Someone is there to reply to a question. */
  canAsk: boolean;
  seesDownloads: boolean;
  /** It may be on another machine, where no file of ours can be chosen. */
  remote?: boolean;
}

/** One browser, as a step sees it. Every value that crosses is serialisable. */
export interface Stage {
  readonly traits: StageTraits;
  /** Whether the portal's tab is where steps can act: on the portal, or on an allowed origin. */
  readonly inReach: boolean;
  subscribe(listener: (event: StageEvent) => void): () => void;
  setPace(pace: Pace): void;
  /** While the presenter has the browser, its dialogs are theirs. One that they leave open is then cancelled. */
  handOver(toPresenter: boolean): void;
  /** Makes the action under way give up. */
  interrupt(): void;
  /** Lets in the news of a mishap, which can come just after the failure that it caused. */
  catchUp(): Promise<void>;
  /** Frees the portal's tab from a script or a load that never ends, and tells whether it did. A tab that it cannot free is lost. */
  revive(): Promise<boolean>;
  /** Comes out from behind any other tab, or Print, if this stage can. */
  comeForward(): Promise<void>;

  /** Shows a page in the portal's tab, closing any toy tab. */
  open(address: string): Promise<void>;
  /** Steps then act in that tab. One that is `passing` is closed when the scene ends. */
  openTab(url: string, ask: string, passing: boolean): Promise<GestureResult>;
  closeTab(): Promise<void>;
  /** Sends the toy tab to another of its run's pages. False if there is no such tab. */
  steerTab(url: string): Promise<boolean>;
  /** Lets the toy tab use a permission, if this stage can. Gives a sentence that says what it did. */
  allow(permission: Permission): Promise<string | undefined>;
  /** The page that the browser has put in the toy tab instead of ours, if the stage can tell. */
  diversion(): Promise<string | undefined>;

  click(target: Target): Promise<void>;
  hover(target: Target): Promise<void>;
  highlight(target: Target): Promise<void>;
  scroll(target: Target): Promise<void>;
  type(target: Target, text: string): Promise<void>;
  select(target: Target, option: string): Promise<void>;
  gesture(gesture: Gesture): Promise<GestureResult>;
  /** Settles the question that a gesture has put. Without a reply, it counts as done. */
  reply(reply?: Reply): void;
  read(): Promise<PageReading>;
  /** A JPEG for the report, if this stage can take one unasked. */
  picture(): Promise<Uint8Array | undefined>;

  /** Starts the lab that is open, and gives the id of its run. */
  startLab(defence: boolean): Promise<string>;
  /** Goes to the assessment page if need be, and resolves once that shows this. */
  showAssessment(progress: AssessmentProgress): Promise<void>;
  /** The page's sensitive record, after marking it for a leak if there is an order. */
  record(order?: LeakOrder): Promise<RecordState>;
  /** Plays a simulated attack, and tells whether the simulator blocked it. */
  simulate(type: AttackType): Promise<boolean>;
  protect(toggles: Partial<Protections>): Promise<void>;
  setLooks(change: Partial<Looks>): Promise<void>;

  dress(change: Partial<Dressing>): Promise<void>;
  /** Corrects the badge, if this run's is still up. */
  reviseBadge(badge: Badge): void;
  /** Removes the caption, badge, spotlight, cursor and any passing tab. */
  clear(): Promise<void>;
  /** Loads these routes' code ahead of their cue. */
  prefetch(paths: string[]): Promise<void>;
  checkpoint(): Promise<Checkpoint>;
  restore(checkpoint: Checkpoint): Promise<void>;
  reopen(): Promise<void>;
}
