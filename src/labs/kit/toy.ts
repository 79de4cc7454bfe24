import type { SiteRole } from '../../core/lab';
import type { ConsoleLine, Observation, Prompt } from '../../core/run';

/** All that a toy site can reach: its own run. No store, no files, no network. */
export interface ToyRun {
  readonly marker: string;
  readonly defence: boolean;
  observe(observation: Observation): void;
  ask(prompt: Prompt): void;
  log(text: string, tone?: ConsoleLine['tone']): void;
}

export interface ToyContext {
  run: ToyRun;
  /** The address of a path on one of this run's sites. */
  url: (site: SiteRole, path: string) => string;
  host: (site: SiteRole) => string;
}

export interface ToyRequest extends ToyContext {
  query: URLSearchParams;
  body: string;
}

/** Text that goes into a page unescaped. Only a lab's deliberate flaw has a use for it. */
export interface RawMarkup {
  raw: string;
}

export type ToyReply =
  | {
      /** A file in the lab's pages folder, whose {{slots}} are filled with escaped text. */
      page: string;
      slots?: Record<string, string | RawMarkup>;
      /** A Content-Security-Policy of the toy site's own. {{nonce}} is this reply's nonce. */
      policy?: string;
    }
  | { script: string }
  | void;

export interface Toy {
  /** The page that the victim sees. */
  entry: (context: ToyContext) => string;
  /** Handlers by site, then by method and path, such as "POST /collect". */
  sites: Partial<Record<SiteRole, Record<string, (request: ToyRequest) => ToyReply>>>;
}

/** The outsider's drop box. It looks for the marker and keeps nothing else that it is sent. */
export function collect(
  what: string,
  loot: (marker: string) => string[],
): (request: ToyRequest) => void {
  return ({ run, body, host }) => {
    if (!body.includes(run.marker)) return;
    run.log('POST /collect');
    for (const line of loot(run.marker)) run.log(line, 'loot');
    run.observe({ kind: 'exposed', text: `${what} ${run.marker} arrived at ${host('outsider')}.` });
  };
}

/** A handler for something that only the page can see, and tells its own server. */
export function signal(kind: Observation['kind'], text: string): (request: ToyRequest) => void {
  return ({ run }) => run.observe({ kind, text });
}
