import type { StepStatus } from './show';
import type { StageRole } from './stage';
import type { Verdict } from './verdict';

export interface StepRecord {
  scene: string;
  step: string;
  description: string;
  file: string;
  line: number;
  status: StepStatus;
  ms: number;
  error?: string;
}

export interface StageRecord {
  name: string;
  role: StageRole;
  browser: string;
}

export type StageVerdict = Verdict & { stage: string };

/** What `--json` gives for one scenario. */
export interface ShowRecord {
  file: string;
  title: string;
  ok: boolean;
  verdicts: StageVerdict[];
  steps: StepRecord[];
}

export interface Picture {
  stage: string;
  /** A JPEG, in base64. */
  data: string;
}

export interface SceneAccount {
  title: string;
  shown: boolean;
  pictures: Picture[];
  /** For each step that gave a verdict, those of every stage. */
  trials: { title: string; verdicts: StageVerdict[] }[];
}

/** A show as its audience saw it. It has no place for notes or cues. */
export interface ShowAccount {
  title: string;
  customer?: string;
  startedAt: number;
  stages: StageRecord[];
  scenes: SceneAccount[];
}
