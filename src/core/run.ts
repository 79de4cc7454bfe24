import type { Unsaved } from './gesture';
import type { LeakWay, Place, RecordValue } from './leak';
import type { Target } from './target';
import type { Verdict } from './verdict';

/** What became of a window that the portal opened, and never heard from. */
export const NEVER_HEARD =
  'never answered the portal. It was closed at once, or a proxy or a policy replaced its page or added a Cross-Origin-Opener-Policy header';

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
  /** The same for a lab that has no outsider, where it only shows that the toy sites' names work. */
  | 'reachable'
  /** The page has finished sending those two requests, whatever became of them. */
  | 'checked'
  /** The stage saw the browser refuse: a blocked request, a block page, a stopped download. */
  | 'refused'
  /** A page or server saw the browser's own protection act: a masked address, a cookie left out. */
  | 'withheld'
  /** The attack cannot be tried here: no hardware, a dismissed prompt, a closed window. */
  | 'unable'
  /** A request was lost to a change of network or to sleep, or the page was left. That can look like any block. */
  | 'disrupted'
  /** The stage granted a permission or emulated hardware. */
  | 'staged'
  /** A script, such as an extension's, has put up a dialog. The page is silent until it is answered. */
  | 'dialog'
  | 'dialog-answered'
  /** The stage went round a place where the browser might have stopped the attack. */
  | 'bypassed'
  /** Something went wrong that says nothing about protection. */
  | 'fault'
  /** The run was still waiting for a gesture at its deadline. */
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

/** A stage's pace, or `by-hand`: step by step, with a learner making each of the victim's moves. */
export type RunPace = 'human' | 'fast' | 'by-hand';

export interface RunOrder {
  lab: string;
  defence: boolean;
  pace: RunPace;
}

/** What a toy page is told about its run. */
export interface PageSetup extends Omit<RunOrder, 'lab'> {
  base: string;
  realMoves: Record<string, string | undefined>;
}

export interface Permission {
  name: 'geolocation' | 'notifications' | 'clipboard-read' | 'accelerometer';
  origin: string;
  /** The browser would ask. Only then may a stage grant it. */
  undecided: boolean;
}

/** What the attack needs next from the stage or from a person. */
export type Prompt = { name: string; text: string } & (
  | { kind: 'click' | 'copy' | 'paste'; target: Target; permission?: Permission }
  | { kind: 'drag'; target: Target; to: Target }
  /** Of the run's page. */
  | { kind: 'open-tab' }
  /** Whether a file was saved, which no page can see. A stage that sees downloads need not ask. */
  | { kind: 'confirm' }
  /** Something that only a person at the browser can do, such as answering its own prompt. */
  | { kind: 'wait' }
);

/** A download as a stage saw it end. */
export interface SavedFile extends Unsaved {
  name: string;
  text?: string;
}

/** A line in the outsider's console. */
export interface ConsoleLine {
  text: string;
  tone: 'plain' | 'loot';
  ms: number;
}

export interface RunView extends RunOrder {
  id: string;
  /** Rises with every change, so that a late answer never replaces a newer view. */
  revision: number;
  /** The toy page that the victim sees. */
  page?: string;
  /** The control and probe addresses, which the viewer requests. */
  checks: string[];
  /** Toy pages that can take the console's place, by name. */
  views?: Record<string, string>;
  /** Where the lab's tab must go before it closes, until it has been there. */
  tidy?: string;
  prompt?: Prompt & { serial: number };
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
  obeyed(id: string, serial: number): void;
  startLab(order: RunOrder): RunView;
  /** Starts a run that has no site, and gives its id. */
  start(name: string): string;
  startLeak(way: LeakWay): LeakTicket;
  /** Says which values a leak takes out, so that its evidence can name those that were masked. */
  carry(id: string, values: RecordValue[]): void;
  /** The address of a part of the personal site, for a visit that nobody judges. */
  visit(place: Place): string;
}
