import type { DetourChoice, SceneView, ShowCommand, ShowState, StepView } from './show';
import type { StageRole } from './stage';

export const CONTROLLER_PATH = '/tools/demo-controller';
export const CONTROL_SOCKET_PATH = '/api/control';
/** A controller takes its secret from this fragment, which no server or log sees. */
export const CONTROL_FRAGMENT = '#control=';
/** Makes a tab the stage of a show that a visitor started. */
export const TAB_STAGE_FRAGMENT = '#show=';
/** The socket's close codes. After either, a controller does not try again. */
export const NO_SUCH_SHOW = 4404;
export const SHOW_OVER = 4410;

/** As much of a show's state as a controller draws. It names no file of the server's. */
export interface ShowView extends Omit<ShowState, 'scenes' | 'revision'> {
  /** The server's clock, by which `startedAt` counts. */
  clock: number;
  sceneTitles: string[];
  /** The scene that the show is in. */
  scene: Omit<SceneView, 'steps'> & { steps: Omit<StepView, 'file'>[] };
  now: string;
  next: string;
  /** From 0 to 1. */
  progress: number;
}

export type ControllerMessage =
  | { type: 'hello'; secret: string }
  /** `seen` is the `moves` of the view that was on screen. */
  | { type: 'command'; command: ShowCommand; seen: number };

export type ControlMessage =
  | { type: 'welcome'; view: ShowView; detours: readonly DetourChoice[] }
  | { type: 'view'; view: ShowView }
  /** `late`: another controller had just made that move. */
  | { type: 'heard'; late: boolean };

/** The links that make a page a controller of the presenter's show. */
export interface Invitation {
  /** For a second screen of this machine. */
  local: string;
  /** For a phone. It works once, and is then replaced. */
  remote?: string;
}

/** A shipped scenario's name, or a scenario's text. */
export type ShowSource = { shipped: string } | { text: string; name?: string };

export type ShowOrder = ShowSource & {
  /** Which outcomes to expect of the stage's browser. Left out, it counts as protected. */
  as?: StageRole;
  /** The scene to start at, counting from 0. Earlier ones are replayed behind the curtain. */
  from?: number;
  /** The key that brands the visitor's portal. */
  brandKey?: string;
  /** The secret of a show that this one takes the place of, in the same stage tab. */
  replaces?: string;
};

export interface StartedShow {
  secret: string;
  /** The address that makes a tab its stage. Absent if a tab already is. */
  stage?: string;
}
