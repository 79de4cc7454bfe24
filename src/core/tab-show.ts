import type { ShowSource } from './control';
import type { Seat } from './pairing';
import type { RunFeed } from './run';
import type { DetourChoice, ShowHandle } from './show';
import type { Stage, StageRole } from './stage';

/** A visitor's tab, on which one show after another can play. */
export interface TabStage {
  /** A stage for the next show, once the last one has been cleared away. */
  dressedAs: (brandKey: string, role: StageRole) => Stage;
  close: () => Promise<void>;
}

export interface TabShowSetting {
  runs: RunFeed;
  customer?: string;
  brandKey: string;
  role: StageRole;
}

export interface TabScript {
  customer?: string;
  play: (stage: TabStage, setting: TabShowSetting) => { show: ShowHandle; over: Promise<void> };
}

/** What the command line hands the server, so that a page can start a show. */
export interface TabShows {
  /** Checks the scenario whole, and throws a UserError with its first faults. */
  prepare: (source: ShowSource, firstScene: number) => TabScript;
  stageIn: (seat: Seat, portal: string) => TabStage;
  detours: readonly DetourChoice[];
}
