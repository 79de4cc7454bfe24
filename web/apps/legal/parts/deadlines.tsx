import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { daysFromToday, monthDay, monthName } from '../../../kit/data/dates';
import { IconButton } from '../../../kit/ui/button';
import { Panel } from '../../../kit/views/record';
import { filings, useOpenDeadlines } from '../data/docket';
import { matterName } from '../data/matters';

export function Deadlines({ most }: { most: number }): ReactNode {
  const open = useOpenDeadlines();
  return (
    <Panel flush title="Deadlines" tools={<span className="eyebrow">{open.length} open</span>}>
      <ul aria-label="Deadlines">
        {open.slice(0, most).map((filing) => {
          const left = daysFromToday(filing.due);
          return (
            <li key={filing.id} className="flex items-center gap-3 border-b py-2">
              <p className="w-10 shrink-0 text-center">
                <span className="eyebrow block">{monthName(filing.due)}</span>
                <span className="serif text-2xl leading-none">{Number(filing.due.slice(8))}</span>
              </p>
              <div className="min-w-0 flex-1">
                <p>
                  <b>{filing.response}</b>{' '}
                  <span className={left <= 3 ? 'font-semibold text-danger' : 'text-soft'}>
                    {left < 0
                      ? `${count(-left, 'day')} late`
                      : left === 0
                        ? 'due today'
                        : `in ${count(left, 'day')}`}
                  </span>
                </p>
                <p className="serif truncate text-sm">{matterName(filing)}</p>
              </div>
              <IconButton
                tone="plain"
                label={`Mark met: ${filing.response}, ${matterName(filing)}, ${monthDay(filing.due)}`}
                onClick={() => filings.update(filing.id, { met: true })}
              >
                <Check />
              </IconButton>
            </li>
          );
        })}
      </ul>
      {open.length === 0 && <p className="empty">No deadline is open.</p>}
    </Panel>
  );
}
