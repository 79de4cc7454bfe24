import type { Pace } from '../../../src/core/stage';

let announced: Pace | undefined;

/** How a stage says that the next click on Run attack is its own. */
export const labPace = {
  announce(pace: Pace): void {
    announced = pace;
  },
  take(): Pace | undefined {
    const pace = announced;
    announced = undefined;
    return pace;
  },
};
