import type { FeedEntry, ShowState } from './show';

/** The feed by attempt, each with its stages' verdicts in the stages' order. */
export function trialsOf({ feed, stages }: Pick<ShowState, 'feed' | 'stages'>): FeedEntry[][] {
  const trials: FeedEntry[][] = [];
  for (const entry of feed) {
    const belongs = ({ stage, title, at }: FeedEntry): boolean =>
      stage !== entry.stage &&
      title === entry.title &&
      at?.scene === entry.at?.scene &&
      at?.step === entry.at?.step;
    const trial = trials.findLast((entries) => entries.every(belongs));
    if (trial) trial.push(entry);
    else trials.push([entry]);
  }
  return trials.map((entries) =>
    entries.sort((a, b) => stages.indexOf(a.stage) - stages.indexOf(b.stage)),
  );
}
