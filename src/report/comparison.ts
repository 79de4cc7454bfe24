import type { Assessment } from '../core/assessment';
import { ruling, type Verdict } from '../core/verdict';

export interface Comparison {
  changed: { lab: string; from: Verdict; to: Verdict }[];
  same: string[];
  /** The checks that only one side ran. */
  unmatched: string[];
  warnings: string[];
}

const DIFFERENCES = {
  mode: 'The two browsers were driven in different ways, which can itself change a result.',
  defence: "The sites' own fixes were on for one side only.",
  checks: 'The two sides did not run the same checks, so their scores cover different ground.',
};
export type Difference = keyof typeof DIFFERENCES;

function unmatchedIn(first: Assessment, second: Assessment): string[] {
  const ids = [...first.verdicts, ...second.verdicts].map(({ lab }) => lab);
  return ids.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id));
}

/** The ways in which a comparison is not like for like. */
export function differencesOf(first: Assessment, second: Assessment): Difference[] {
  const differs: Record<Difference, unknown> = {
    mode: first.mode && second.mode && first.mode !== second.mode,
    defence: Boolean(first.defence) !== Boolean(second.defence),
    checks: unmatchedIn(first, second).length > 0,
  };
  return (Object.keys(differs) as Difference[]).filter((kind) => differs[kind]);
}

/** Two runs of one browser have the same label, and a reader must still tell them apart. */
export function withDistinctLabels(first: Assessment, second: Assessment): Assessment[] {
  return [first, second].map((side, index) =>
    first.label === second.label ? { ...side, label: `(${index + 1}) ${side.label}` } : side,
  );
}

export function compareAssessments(first: Assessment, second: Assessment): Comparison {
  const pairs = first.verdicts.flatMap((from) =>
    second.verdicts
      .filter(({ lab }) => lab === from.lab)
      .map((to) => ({ lab: from.lab, from, to })),
  );
  const changed = pairs.filter(({ from, to }) => ruling(from) !== ruling(to));
  return {
    changed,
    same: pairs.filter((pair) => !changed.includes(pair)).map(({ lab }) => lab),
    unmatched: unmatchedIn(first, second),
    warnings: differencesOf(first, second).map((kind) =>
      kind === 'mode'
        ? `${DIFFERENCES.mode} The first ran in the mode "${first.mode}", the second in "${second.mode}".`
        : DIFFERENCES[kind],
    ),
  };
}
