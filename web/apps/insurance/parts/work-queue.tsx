import clsx from 'clsx';
import { Check, ChevronUp, ChevronsUp, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { URGENCIES, activities, urgencyOf, type Activity } from '../data/activities';
import { rules } from '../data/staff';
import { FileLink } from './files';

function Entry({
  activity: { id, subject, claimId, due, priority },
}: {
  activity: Activity;
}): ReactNode {
  const Flag = { Urgent: ChevronsUp, High: ChevronUp }[priority] ?? Minus;
  return (
    <li className="flex items-center gap-1.5 border-b bg-card px-2 py-1.5">
      <Flag
        aria-hidden
        className={clsx('size-4 shrink-0', priority === 'Urgent' ? 'text-danger' : 'text-soft')}
      />
      <div className="min-w-0 flex-1 font-medium wrap-anywhere">
        <FileLink to="claims" id={claimId}>
          {subject}
        </FileLink>
        <p className="text-[11px] font-normal text-soft">
          {claimId} · {monthDay(due)} · {priority}
        </p>
      </div>
      <button
        type="button"
        aria-label={`Complete ${subject} on ${claimId}`}
        title="Complete"
        className="grid size-6 shrink-0 place-items-center border text-soft hover:bg-accent hover:text-on-accent"
        onClick={() => activities.update(id, { done: true })}
      >
        <Check className="size-3.5" />
      </button>
    </li>
  );
}

export function WorkQueue(): ReactNode {
  const all = activities.use();
  const open = all.filter(({ done }) => !done).toSorted((a, b) => a.due.localeCompare(b.due));
  const groups = rules.use().showLater ? URGENCIES : URGENCIES.slice(0, -1);
  return (
    <aside
      aria-label="Work queue"
      className="shrink-0 border-e bg-well max-lg:order-last lg:w-58 print:hidden"
    >
      <h2 className="flex h-10 items-center justify-between px-2.5 text-sm font-bold">
        Work queue{' '}
        <span className="text-xs font-normal text-soft">
          {open.length} open · {all.length - open.length} done
        </span>
      </h2>
      {groups.map((urgency) => {
        const due = open.filter((each) => urgencyOf(each) === urgency);
        return (
          <section key={urgency}>
            <h3
              className={clsx(
                'flex justify-between border-y px-2.5 py-1 text-[11px] font-bold tracking-wide uppercase',
                urgency === 'Overdue' && due.length > 0 ? 'text-danger' : 'text-soft',
              )}
            >
              {urgency} <span>{due.length}</span>
            </h3>
            <ul>
              {due.map((activity) => (
                <Entry key={activity.id} activity={activity} />
              ))}
            </ul>
          </section>
        );
      })}
    </aside>
  );
}
