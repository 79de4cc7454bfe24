import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../kit/ui/button';
import { PATH, STAGES, isOpen, moveTo, type Opportunity } from '../data/opportunities';

export function StagePath({ deal }: { deal: Opportunity }): ReactNode {
  const reached = PATH.indexOf(deal.stage);
  const next = isOpen(deal) && PATH[reached + 1];
  return (
    <section aria-label="Path" className="panel grid grid-cols-1 gap-2 p-3">
      <div className="flex flex-wrap gap-2">
        <ol className="flex min-w-0 flex-1 basis-120 overflow-x-auto rounded-full">
          {PATH.map((stage, index) => (
            <li key={stage} className="-mx-1 flex-1 first:-ms-3 last:me-0">
              <button
                type="button"
                aria-current={index === reached ? 'step' : undefined}
                onClick={() => moveTo(deal, stage)}
                className={clsx(
                  'chevron flex h-8 w-full items-center justify-center gap-1 px-6 whitespace-nowrap -outline-offset-4!',
                  index === reached
                    ? 'bg-(--path) font-semibold text-white'
                    : index < reached
                      ? 'bg-[#23784a] text-white'
                      : 'bg-line hover:brightness-95',
                )}
              >
                {index < reached && <Check className="size-3.5" />} {stage}
              </button>
            </li>
          ))}
        </ol>
        {next && (
          <>
            <Button tone="primary" onClick={() => moveTo(deal, next)}>
              <Check /> Mark Stage as Complete
            </Button>
            <Button onClick={() => moveTo(deal, 'Closed Lost')}>Mark as Lost</Button>
          </>
        )}
      </div>
      <p>
        <strong>Guidance for {deal.stage}:</strong>{' '}
        <span className="text-soft">{STAGES[deal.stage].guidance}</span>
      </p>
    </section>
  );
}
