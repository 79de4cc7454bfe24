import type { Question, Reply } from './gesture';
import type { AttackType } from './simulator';

import type { Verdict } from './verdict';

export interface Position {
  scene: number;
  /** The step to play next. It equals the number of steps once the scene has been played. */
  step: number;
}

export type Phase =
  | 'playing'
  | 'waiting'
  /** A step failed; the show waits for retry or skip. */
  | 'held'
  | 'paused'
  /** Earlier steps are being replayed behind the curtain. */
  | 'restoring'
  | 'finished';

export type StepStatus = 'passed' | 'failed' | 'skipped';

export interface StepView {
  verb: string;
  description: string;
  file: string;
  line: number;
  status?: StepStatus;
  ms?: number;
  error?: string;
}

export interface SceneView {
  title: string;
  notes: string;
  steps: StepView[];
}

export interface FeedEntry {
  /** The stage's name. */
  stage: string;
  /** What was tried. */
  title: string;
  /** Absent for a verdict reached off script. */
  at?: Position;
  verdict: Verdict;
}

export interface Notice {
  id: number;
  tone: 'info' | 'warning';
  text: string;
}

export interface ShowState {
  revision: number;
  /** How many commands the show has had, from any controller. */
  moves: number;
  lastMove?: ShowCommand['type'];
  title: string;
  customer?: string;
  minutes?: number;
  startedAt: number;
  scenes: SceneView[];
  position: Position;
  phase: Phase;
  /** Why the show is held. */
  failure?: string;
  blank: boolean;
  /** The stages' names. */
  stages: string[];
  /** What stages are waiting for. A reply goes to the first that takes one. */
  questions: (Question & { stage: string })[];
  feed: FeedEntry[];
  notice?: Notice;
}

/** Something to show off script. */
export type Detour =
  | { kind: 'open'; path: string }
  | { kind: 'attack'; type: AttackType }
  | { kind: 'lab'; name: string; defence: boolean };

export interface DetourChoice {
  label: string;
  detail: string;
  detour: Detour;
}

export type ShowCommand =
  | { type: 'next' | 'back' | 'retry' | 'skip' | 'blank' | 'pause' | 'reset' | 'quit' }
  | { type: 'jump'; scene: number }
  | { type: 'reply'; reply: Reply }
  | { type: 'detour'; detour: Detour };

/** What every view of a show is given. */
export interface ShowHandle {
  getState: () => ShowState;
  subscribe: (listener: () => void) => () => void;
  send: (command: ShowCommand) => void;
}
