import type { AttackType, Protections } from './simulator';
import type { Appearance, Checkpoint, ClickerKey, Dressing, PageReading } from './stage';
import type { Intent, Target } from './target';

export interface Point {
  x: number;
  y: number;
}

export type Located =
  | { status: 'found'; point: Point }
  | { status: 'missing'; candidates: string[] }
  | { status: 'ambiguous'; matches: string[] }
  | { status: 'unusable'; reason: string };

/** What only the portal can do. It hands these to the agent once it has drawn its first page. */
export interface PortalBridge {
  navigate(path: string): Promise<void>;
  /** Resolves once the page that a click or a key asked for has been drawn. */
  settle(): Promise<void>;
  prefetch(paths: string[]): void;
  checkpoint(): Checkpoint;
  restore(checkpoint: Checkpoint): Promise<void>;
  simulate(type: AttackType, hurried: boolean): Promise<boolean>;
  protect(toggles: Partial<Protections>): void;
  setAppearance(appearance: Appearance): void;
}

/** What the agent can do in any page. */
export interface PageAgent {
  /** Finds the target, scrolls it into view and remembers it for `spotlight` and `choose`. */
  locate(target: Target, intent: Intent, smooth: boolean): Promise<Located>;
  spotlight(): void;
  /** Picks an option in the located list. If there is no such option, gives those it has. */
  choose(option: string): Promise<string[] | undefined>;
  pointAt(point: Point, ms: number, press: boolean): Promise<void>;
  read(): Promise<PageReading>;
  /** The state of the lab viewer, if one is open. */
  lab(): { defence: boolean; run?: string; error?: string } | undefined;
  dress(dressing: Dressing): void;
  /** Removes the spotlight, and the cursor too if asked. */
  unmark(cursor: boolean): void;
  /** Lets a scripted PageDown or PageUp reach the page. */
  muteClicker(muted: boolean): void;
}

export type AgentApi = PageAgent & PortalBridge;
export type AgentMethod = keyof AgentApi;

export const AGENT_PATH = '/_agent.js';

declare global {
  interface Window {
    demoportalAgent?: {
      call(method: AgentMethod, args: unknown[]): Promise<unknown>;
      connect(bridge: PortalBridge): void;
    };
    /** Put there by the stage. */
    demoportalClicker?: (key: ClickerKey) => void;
  }
}
