import type { ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import { trialsOf } from '../../../src/core/trials';
import { ruling } from '../../../src/core/verdict';
import { Badge } from '../../kit/ui/badge';
import { Card } from './parts';

const TONES = { exposed: 'danger', blocked: 'safe', inconclusive: 'caution' } as const;

/** The newest is open, with its evidence. */
export function Verdicts({ view }: { view: ShowView }): ReactNode {
  const trials = trialsOf(view);
  if (trials.length === 0) return null;
  return (
    <Card title="Verdicts">
      <ul className="max-h-64 divide-y overflow-y-auto">
        {trials
          .map((entries, index) => (
            <li key={index} className="py-1.5">
              <details open={index === trials.length - 1}>
                <summary className="flex cursor-pointer flex-wrap items-center gap-x-2 gap-y-1 -outline-offset-2!">
                  <span className="me-auto font-medium">{entries[0]?.verdict.lab}</span>
                  {entries.map(({ stage, verdict }) => (
                    <Badge key={stage} tone={TONES[verdict.outcome]}>
                      {view.stages.length > 1 && `${stage}: `}
                      {ruling(verdict)} · {verdict.basis}
                    </Badge>
                  ))}
                </summary>
                {entries.map(({ stage, verdict }) => (
                  <p key={stage} className="mt-1 text-[13px] wrap-anywhere text-soft">
                    {verdict.evidence}
                  </p>
                ))}
              </details>
            </li>
          ))
          .toReversed()}
      </ul>
    </Card>
  );
}
