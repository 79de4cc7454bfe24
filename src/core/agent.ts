import type { AssessmentProgress } from './assessment';
import type { Gesture, Reply } from './gesture';
import type { LeakOrder, RecordState } from './leak';
import type { AttackType, Protections } from './simulator';
import type { Checkpoint, ClickerKey, Dressing, Looks, Pace, PageReading } from './stage';
import type { Intent, Target } from './target';

/** Raised on a toy frame, with the address of the page that it now shows. */
export const FRAME_ADDRESS_EVENT = 'toy-address';

/** The element that holds all that a show draws over a page. */
export const OVERLAY_TAG = 'demoportal-overlay';

export interface LabReading {
  defence: boolean;
  run?: string;
  error?: string;
}

export interface Point {
  x: number;
  y: number;
}

export type Located =
  | { status: 'found'; point: Point }
  | { status: 'missing'; candidates: string[] }
  | { status: 'ambiguous'; matches: string[] }
  | { status: 'unusable'; reason: string };

/** Something to do to the located element, or to ask of it. Each gives false if it could not. */
export type Act =
  | { kind: 'click' | 'hover' | 'empty' | 'has-focus' }
  | { kind: 'insert'; text: string }
  /** Does to whatever has the focus what the key would, if a script can. */
  | { kind: 'imitate'; key: string }
  /** Selects its text, ready to be copied. A button has none: it is there to be clicked. */
  | { kind: 'select' }
  /** Starts to watch for the gesture, and tells whether a person has made it yet. */
  | { kind: 'watch'; id: string; gesture: Gesture };

export interface RequestState {
  answer: Reply | 'done';
  /** A PNG, in base64. */
  picture?: string;
}

/** What only the portal can do. It hands these to the agent once it has drawn its first page. */
export interface PortalBridge {
  navigate(path: string): Promise<void>;
  /** Resolves once the page that a click or a key asked for has been drawn. */
  settle(): Promise<void>;
  prefetch(paths: string[]): void;
  brand(key: string): Promise<void>;
  checkpoint(): Checkpoint;
  restore(checkpoint: Checkpoint): Promise<void>;
  /** Says that the next click on Run attack is the stage's. */
  announceLab(pace: Pace): void;
  showAssessment(progress: AssessmentProgress): Promise<void>;
  record(order: LeakOrder | null): RecordState;
  simulate(type: AttackType, hurried: boolean): Promise<boolean>;
  protect(toggles: Partial<Protections>): void;
  setLooks(change: Partial<Looks>): Promise<void>;
}

/**
 * What is kept from the page. `resting`: Space and Enter, until a click or any other key shows that
 * the page is being used. `typing`: those two and every click, whatever else is pressed.
 */
export type KeyGuard = 'resting' | 'typing' | 'off';

/** What the agent can do in any page that fills a tab. */
export interface PageAgent {
  /** Finds the target, scrolls it into view, and remembers it for the calls that follow. */
  locate(target: Target, intent: Intent, smooth: boolean): Promise<Located>;
  spotlight(): void;
  act(act: Act): Promise<boolean>;
  /** Picks an option in the located list. If there is no such option, gives those it has. */
  choose(option: string): Promise<string[] | undefined>;

  pointAt(point: Point, ms: number, press: boolean): Promise<void>;
  read(): Promise<PageReading>;
  /** The state of the lab viewer, if one is open. */
  lab(): LabReading | undefined;
  /**
   * Asks the person for a gesture, unless it already has, and says how that stands. It is called
   * again and again, so a reloaded page simply asks anew. With `here` false it only offers replies.
   */
  request(id: string, gesture: Gesture, here: boolean): Promise<RequestState | undefined>;
  withdraw(id: string): void;
  dress(dressing: Dressing): void;
  /** Removes the spotlight, and the cursor too if asked. */
  unmark(cursor: boolean): void;
  untilScrolled(): Promise<void>;
  /** Lets a scripted PageDown or PageUp reach the page. */
  muteClicker(muted: boolean): void;
}

/** `missed` if its target had moved, and `unheard` if the page was given nothing of the mouse at all. */
export type PressFate = 'landed' | 'missed' | 'unheard';

/** `tab-cut-off` if its agent was never heard. A page cannot tell that from a tab that was closed at once. */
export type TabLoss = 'tab-closed' | 'tab-cut-off';

/** What only the agent in the portal's tab does, mostly for the toy tab that it opens. */
export interface AnchorAgent {
  /** Keeps the next press at this point from the page, if the located target is no longer there. */
  guardPress(point: Point): void;
  /** From then on the key guard is `resting`. */
  endGuard(): PressFate;
  /** One press of `ownKey` gets through. Should a stray one be first, it stands in for the stage's. */
  guardKeys(mode: KeyGuard, ownKey?: string): void;
  /** False if the browser wants a person's click first. */
  openTab(url: string): boolean;
  /** Whether the toy tab's agent has been heard from. */
  hasTab(): boolean;
  awaitTab(): Promise<void>;
  inTab(method: keyof PageAgent, args: unknown[]): Promise<unknown>;
  /** With `letGo`, the tab is no longer this page's to close. */
  steerTab(url: string, letGo: boolean): boolean;
  /** Whether the page keeps a place for it, which makes it a window of that size. */
  placesTab(): boolean;
  /** Shows this JPEG of it, in base64, in that place. Null takes the picture away. */
  mirror(jpeg: string | null): Promise<void>;
  raiseTab(): void;
  tabLoss(): TabLoss | undefined;
  closeTab(): void;
  /** The show is over: takes away all that it put in this browser. */
  leave(): void;
}

export type AgentApi = PageAgent & AnchorAgent & PortalBridge;
export type AgentMethod = keyof AgentApi;

export const AGENT_PATH = '/_agent.js';

declare global {
  interface Window {
    demoportalAgent?: {
      call(method: string, args: unknown[]): Promise<unknown>;
      connect(bridge: PortalBridge): void;
    };
    /** Put there by the stage. */
    demoportalClicker?: (key: ClickerKey) => void;
    demoportalLostCode?: (unused: '') => void;
  }
}
