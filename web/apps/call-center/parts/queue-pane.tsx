import { Phone, PhoneIncoming, PhoneOutgoing } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { recently } from '../../../kit/data/dates';
import { IconButton } from '../../../kit/ui/button';
import { TARGETS, minutes } from '../data/calls';
import { customerName } from '../data/customers';
import { dial, useCall, useRinging } from '../data/phone';
import { callbacks, waiting } from '../data/queue';
import { customerPath } from './paths';

function Who({ about, detail }: { about: { customerId: string }; detail: string }): ReactNode {
  return (
    <Link to={customerPath(about.customerId)} className="group min-w-0 flex-1">
      <span className="block truncate font-semibold group-hover:underline">
        {customerName(about)}
      </span>
      <span className="block text-xs text-soft">{detail}</span>
    </Link>
  );
}

const ROW = 'flex items-center gap-2 border-t px-3 py-1.5';

export function QueuePane(): ReactNode {
  const [call, ringing, navigate] = [useCall(), useRinging(), useNavigate()];
  const queued = waiting.use().filter((caller) => caller !== ringing);
  const promised = callbacks.use().toSorted((a, b) => a.due.localeCompare(b.due));
  const current = call ?? ringing;
  return (
    <aside
      aria-label="Interactions"
      className="shrink-0 border-e bg-card max-xl:order-1 xl:w-58 print:hidden"
    >
      <h2 className="eyebrow p-3 pb-2">My interaction</h2>
      {current ? (
        <div className="flex items-center gap-2.5 border-s-4 border-accent bg-accent/10 px-2.5 py-2.5">
          {call ? (
            <Phone className="size-4 text-accent" />
          ) : (
            <PhoneIncoming className="size-4 text-accent" />
          )}
          <Who about={current} detail={current.reason} />
        </div>
      ) : (
        <p className="px-3 py-2 text-soft">No call in progress.</p>
      )}
      <h2 className="eyebrow p-3 pt-5 pb-2">In queue · {queued.length}</h2>
      <ul aria-label="In queue">
        {queued.map((caller) => (
          <li key={caller.id} className={ROW}>
            <Who about={caller} detail={caller.queue} />
            <span
              className={`font-semibold tabular-nums ${caller.waited > TARGETS.answerSeconds ? 'text-danger' : 'text-soft'}`}
            >
              {minutes(caller.waited)}
            </span>
          </li>
        ))}
      </ul>
      <h2 className="eyebrow p-3 pt-5 pb-2">My callbacks · {promised.length}</h2>
      <ul aria-label="My callbacks">
        {promised.map((callback) => (
          <li key={callback.id} className={ROW}>
            <Who about={callback} detail={`${recently(callback.due)} · ${callback.reason}`} />
            <IconButton
              label={`Call back ${customerName(callback)}`}
              disabled={call !== undefined}
              onClick={() => {
                dial(callback.customerId, callback);
                void navigate(customerPath(callback.customerId));
              }}
            >
              <PhoneOutgoing />
            </IconButton>
          </li>
        ))}
      </ul>
    </aside>
  );
}
