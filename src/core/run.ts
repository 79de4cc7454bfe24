import type { LeakWay, Place } from './leak';
import type { Target } from './target';
import type { Verdict } from './verdict';

export type ObservationKind =
  /** This run's marker reached the outsider, or the attack's effect was seen. */
  | 'exposed'
  /** The page tried to send the marker, and the attempt has ended. */
  | 'attempted'
  /** A page or script that the attack needs never loaded. */
  | 'unreached'
  /** The site's fix gave a positive signal. */
  | 'defended'
  /** A harmless request reached the control site. */
  | 'control'
  /** A marker-free request reached the outsider's site. */
  | 'probe'
  /** The page has finished sending those two requests, whatever became of them. */
  | 'checked'
  /** The stage saw the browser refuse: a blocked request, a block page, a stopped download. */
  | 'refused'
  /** Something went wrong that says nothing about protection. */
  | 'fault'
  /** The run is waiting for a real click. */
  | 'prompted'
  /** A person said how it went, or could not. */
  | 'said-blocked'
  | 'said-exposed'
  | 'unconfirmed'
  | 'simulator-blocked'
  | 'simulator-allowed'
  /** No more observations are expected. */
  | 'deadline';

export interface Observation {
  kind: ObservationKind;
  /** A sentence that can stand as evidence. */
  text: string;
}

/** A real gesture that the attack needs from the stage or from a person. */
export interface Prompt {
  text: string;
  target: Target;
}

/** A line in the outsider's console. */
export interface ConsoleLine {
  text: string;
  tone: 'plain' | 'loot';
  ms: number;
}

export interface RunView {
  id: string;
  lab: string;
  defence: boolean;
  /** Rises with every change, so that a late answer never replaces a newer view. */
  revision: number;
  /** The toy page that the victim sees. */
  page?: string;
  /** The control and probe addresses, which the viewer requests. */
  checks: string[];
  prompt?: Prompt;
  console: ConsoleLine[];
  verdict?: Verdict;
}

export interface LeakTicket {
  id: string;
  marker: string;
  checks: string[];
  /** This run's personal site. A page's name completes the address. */
  site: string;
}

/** What a show needs of the live runs. */
export interface RunFeed {
  view(id: string): RunView | undefined;
  subscribe(listener: (run: RunView) => void): () => void;
  observe(id: string, observation: Observation): void;
  /** Starts a run that has no site, and gives its id. */
  start(name: string): string;
  startLeak(way: LeakWay): LeakTicket;
  /** The address of a part of the personal site, for a visit that nobody judges. */
  visit(place: Place): string;
}
