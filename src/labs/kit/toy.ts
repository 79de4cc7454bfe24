import type { SiteRole } from '../../core/lab';
import type { RecordValue } from '../../core/leak';
import type { ConsoleLine, Observation, Permission, Prompt, RunPace } from '../../core/run';

/** All that a toy site can reach: its own run. No store, no files, no network. */
export interface ToyRun {
  readonly marker: string;
  readonly defence: boolean;
  readonly pace: RunPace;
  readonly carried: RecordValue[];
  observe(observation: Observation): void;
  ask(prompt: Prompt): void;
  log(text: string, tone?: ConsoleLine['tone']): void;
}

export interface ToyContext {
  run: ToyRun;
  /** The address of a path on one of this run's sites. */
  url: (site: SiteRole, path: string) => string;
  origin: (site: SiteRole) => string;
  host: (site: SiteRole) => string;
}

export interface ToyRequest extends ToyContext {
  /** The site that was asked. */
  site: SiteRole;
  query: URLSearchParams;
  body: string;
  headers: Record<string, string | undefined>;
  cookies: URLSearchParams;
}

/** Text that goes into a page unescaped. Only a lab's deliberate flaw has a use for it. */
export interface RawMarkup {
  raw: string;
}

type Content =
  | {
      /** A file in the lab's pages folder, or `kit/NAME`. Its {{slots}} are filled with escaped text. */
      page: string;
      slots?: Record<string, string | RawMarkup>;
    }
  /** NAME.script.ts in the lab's pages folder. It can import only types. */
  | { script: string }
  | { json: unknown }
  | { text: string; type?: string }
  | { redirect: string };

export type ToyReply =
  | (Content & {
      status?: number;
      headers?: Record<string, string | string[]>;
      /** A Content-Security-Policy of the toy site's own. {{nonce}} is this reply's nonce. */
      policy?: string;
      /** Such as `session=x; HttpOnly`. It is confined to this run, and the toy must have `leavesOn`. */
      cookie?: string;
    })
  | void;

export type ToyHandler = (request: ToyRequest) => ToyReply | Promise<ToyReply>;

/** Decides on a socket's handshake: closes it with a code, or answers each message with JSON. */
export type SocketHandler = (
  handshake: ToyRequest,
) => { close: number; reason: string } | { answer: (message: string) => unknown };

/** Something that the victim does, to the element with `data-move="NAME"`. */
export interface Move {
  /** What a learner is asked to do. */
  ask: string;
  /** Only trusted input will do, so a stage or a person always makes it. A drag ends on `data-drop="NAME"`. */
  real?: 'click' | 'copy' | 'paste' | 'drag';
  /** The permission that the click goes on to use. */
  permission?: Permission['name'];
}

/** What can keep a scripted victim from making a move. */
export type Obstacle = 'locked' | 'covered' | 'swallowed';

export interface Toy {
  /** The page that the victim sees. */
  entry: (context: ToyContext) => string;
  /** Pages that `?view=NAME` shows in place of the outsider's console. */
  views?: Record<string, (context: ToyContext) => string>;
  moves?: Record<string, Move>;
  /** The site that gets a cookie or a service worker. It is tidied before the lab's tab closes. */
  leavesOn?: SiteRole;
  /** Handlers by site, then by method and path, such as "POST /collect". */
  sites: Partial<Record<SiteRole, Record<string, ToyHandler>>>;
  /** WebSocket handlers by site, then by path, such as "/live". */
  sockets?: Partial<Record<SiteRole, Record<string, SocketHandler>>>;
}

/** Requests under this path are no part of the attack: served or refused, they leave the run as it is. */
export const ASIDE = '/_aside/';

/** State that each run has to itself, and that goes when the run does. */
export function perRun<T>(create: (run: ToyRun) => T): (run: ToyRun) => T {
  const states = new WeakMap<ToyRun, T>();
  return (run) => {
    const state = states.get(run) ?? create(run);
    states.set(run, state);
    return state;
  };
}

/** The outsider's drop box. It looks for the marker and keeps nothing else that it is sent. */
export function collect(what: string, loot: (marker: string) => string[]): ToyHandler {
  return ({ run, body, host, site }) => {
    if (!body.includes(run.marker)) return;
    run.log('POST /collect');
    for (const line of loot(run.marker)) run.log(line, 'loot');
    run.observe({ kind: 'exposed', text: `${what} ${run.marker} arrived at ${host(site)}.` });
  };
}

/** A handler for something that only the page can see, and tells its own server. */
export function signal(kind: Observation['kind'], text: string): ToyHandler {
  return ({ run }) => run.observe({ kind, text });
}
