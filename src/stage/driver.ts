import type { AgentMethod, Point } from '../core/agent';
import type { Listeners } from '../core/listeners';
import type { StageEvent } from '../core/stage';

/** What differs between kinds of stage: how the agent is reached, and how input is made. */
export interface Driver {
  readonly events: Listeners<StageEvent>;
  /** The address of the page that is showing. */
  url(): string;
  call(method: AgentMethod, args: unknown[]): Promise<unknown>;
  load(url: string): Promise<void>;
  move(point: Point): Promise<void>;
  click(point: Point): Promise<void>;
  /** Types as a keyboard does, with every key event. */
  type(text: string): Promise<void>;
  press(key: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  /** Opens the browser again if it was lost. */
  reopen(): Promise<void>;
  close(): Promise<void>;
}
