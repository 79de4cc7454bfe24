import type { ClickerKey } from './stage';

export const PAIR_PATH = '/pair';
export const STAGE_SOCKET_PATH = '/api/stage';
/** The portal takes the stage's secret from this fragment, which no server or log sees. */
export const SECRET_FRAGMENT = '#stage=';
/** The socket's close code for a secret that is wrong, that another tab has taken over, or that its page gives up. */
export const NOT_THE_STAGE = 4403;

/** From the CLI to the paired page. A call that is repeated after a dropped connection runs once. */
export interface StageCall {
  id: number;
  method: string;
  args: unknown[];
}

/** The loads that no page asks for: F5, and a typed address or a bookmark. */
export const STRAY_LOADS = ['reloaded', 'left'] as const;
export type StrayLoad = (typeof STRAY_LOADS)[number];

export interface Greeting {
  /** Differs for each load of the page, and each return from the back-forward cache. */
  load: string;
  stray?: StrayLoad;
  browser: string;
}

export type PageMessage =
  | ({ type: 'hello'; secret: string } & Greeting)
  | { type: 'result'; id: number; value?: unknown; error?: string }
  | { type: 'clicker'; key: ClickerKey }
  | { type: 'lost-code' }
  | { type: 'traversed' }
  /** Its tab has gone elsewhere. In the back-forward cache a page keeps its socket, and answers nothing. */
  | { type: 'parked' };

export type SeatEvent =
  | ({ type: 'connected' } & Greeting)
  /** A page that has `resigned` will not be back. */
  | { type: 'disconnected'; resigned: boolean }
  | Exclude<PageMessage, { type: 'hello' }>;

/** The server's end of one guided stage. */
export interface Seat {
  /** A new single-use link, which replaces any unused one. */
  pairingLink(): string;
  /** Does nothing while no page is connected. */
  send(call: StageCall): void;
  subscribe(listener: (event: SeatEvent) => void): () => void;
}
