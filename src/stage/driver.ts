import type { AgentMethod } from '../core/agent';
import type { Listeners } from '../core/listeners';
import type { StageEvent } from '../core/stage';
import type { Dialogs } from './dialogs';
import type { Disruptions } from './disruptions';

/** The connection to one browser, and to the agent in its portal tab. */
export interface Driver {
  readonly events: Listeners<StageEvent>;
  readonly disruptions: Disruptions;
  /** Absent where only a person can answer them. */
  readonly dialogs?: Dialogs;
  /** The browser in words, once it is open. */
  readonly description: string;
  /** There while the portal's tab is out of reach and may yet return. Resolves when it has, or is lost. */
  readonly away?: Promise<void>;
  /** The address of the page in the portal's tab. */
  url(): string;
  /** The same for the toy tab, if the driver can see it. */
  tabUrl(): string | undefined;
  /** Whether a person sent the toy tab there. Absent if the driver cannot see that tab. */
  tabSentByHand?(): Promise<boolean>;
  /** Waits for the event of any move that a person has begun. */
  catchUp?(): Promise<void>;
  /** Whether the portal's tab is on an outside page that the presenter has allowed. */
  isVisiting?(): boolean;
  call(method: AgentMethod, args: unknown[], signal: AbortSignal): Promise<unknown>;
  load(url: string, signal: AbortSignal): Promise<void>;
  /** Absent where only the page's own script can be reached. */
  revive?(): Promise<boolean>;
  /** Absent where only a person can change tabs. */
  comeForward?(): Promise<void>;
  /** Absent where only a person can close the browser's Print dialog. */
  closePrint?(): Promise<void>;
  /** Opens the browser, or opens it again if it was lost. */
  reopen(): Promise<void>;
  close(): Promise<void>;
}
