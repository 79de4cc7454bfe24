import type { Target } from './target';

/** A tab whose name starts with this records. The rest of its name is the id of its take. */
export const RECORDING_TAB = 'demoportal-recording-';

export interface RecordedStep {
  verb: string;
  /** As they were typed and seen: nothing in them is a variable. */
  args: Target | Record<string, Target>;
}

/** What has been recorded so far. */
export interface Take {
  id: string;
  scenes: RecordedStep[][];
}
