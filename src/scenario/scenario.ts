import type { Action } from './step';

export interface Step extends Action {
  verb: string;
  file: string;
  line: number;
  /** Equal for two steps that do the same thing. */
  signature: string;
}

export interface Scene {
  title: string;
  notes: string;
  steps: Step[];
}

export interface Scenario {
  file: string;
  title: string;
  customer?: string;
  minutes?: number;
  scenes: Scene[];
}

export interface ScenarioText {
  /** The name to show. Two names are equal exactly when they are the same file. */
  file: string;
  text: string;
}
