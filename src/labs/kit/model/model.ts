export interface Result {
  exposed: boolean;
  /** What happens, a line for each step of the diagram. */
  story: string[];
  /** How it ends, in one sentence. It is the step after the story. */
  summary: string;
}

/** Pure arithmetic, which the page runs for its diagram and the server for the verdict. */
export interface Model<Settings, Outcome extends Result> {
  /** The settings that the verdict is about. */
  opening: (defence: boolean) => Settings;
  run: (settings: Settings) => Outcome;
}
