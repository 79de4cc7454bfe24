import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Findings } from '../../../src/formats/har/findings';
import { whole } from '../../kit/data/numbers';

const TITLES = {
  failed: 'Failed',
  slow: 'Slower than 1 s',
  redirects: 'Redirect chains',
  secrets: 'With secrets',
};
export type FindingName = keyof typeof TITLES;
type Secrets = Map<number, string[]> | undefined;

export function findingRows(name: FindingName, findings: Findings, secrets: Secrets): Set<number> {
  return new Set(name === 'secrets' ? secrets?.keys() : findings[name].flat());
}

/** Each counts a kind of finding, and narrows the list to it. Secrets take longer to count. */
export function FindingCards({
  findings,
  secrets,
  chosen,
  onChoose,
}: {
  findings: Findings;
  secrets: Secrets;
  chosen?: FindingName;
  onChoose: (name?: FindingName) => void;
}): ReactNode {
  return (
    <div role="group" aria-label="Findings" className="figures">
      {(Object.keys(TITLES) as FindingName[]).map((name) => {
        const total = name === 'secrets' ? secrets?.size : findings[name].length;
        return (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => onChoose(name === chosen ? undefined : name)}
            className="flex items-baseline justify-between gap-2 py-2! hover:bg-well! aria-pressed:border-accent! aria-pressed:ring-1 aria-pressed:ring-accent"
          >
            <span className="text-soft">{TITLES[name]}</span>{' '}
            <strong
              className={clsx(
                'text-lg tabular-nums',
                total && (name === 'failed' ? 'text-danger' : 'text-caution'),
              )}
            >
              {total === undefined ? '…' : whole(total)}
            </strong>
          </button>
        );
      })}
    </div>
  );
}
