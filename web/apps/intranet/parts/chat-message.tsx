import clsx from 'clsx';
import { Eye, PartyPopper, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { shorten } from '../../../../src/core/text';
import { recently } from '../../../kit/data/dates';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { toggled } from '../../../kit/state/visitor';
import { Avatar } from '../../../kit/views/record';
import { PASTED_KEY, REACTIONS, messages, type Message } from '../data/chat';

const ICONS = { Like: ThumbsUp, Seen: Eye, Celebrate: PartyPopper };
const SNIPPET: SensitiveData = {
  title: 'Export API key',
  fileName: 'hr-export-key.csv',
  fields: [
    { label: 'Endpoint', value: 'hr.tidewell.example/export' },
    { label: 'API key', value: PASTED_KEY, secret: true, kind: 'apiKey' },
  ],
};

export function ChatMessage({
  message: { id, from, at, text, reactions, mine, hasKey },
}: {
  message: Message;
}): ReactNode {
  return (
    <li className="group flex gap-3 px-5 py-1.5 hover:bg-well/60">
      <Avatar name={from} className="mt-1 rounded-lg!" />
      <div className="min-w-0 flex-1">
        <p>
          <strong>{from}</strong>{' '}
          <time dateTime={at} className="ms-1 text-xs text-soft">
            {recently(at)}
          </time>
        </p>
        <p className="wrap-anywhere">{text}</p>
        {hasKey && (
          <div className="my-1.5 max-w-4xl">
            <SensitiveRecord record={SNIPPET} />
          </div>
        )}
        <div className="mt-0.5 flex gap-1">
          {REACTIONS.map((reaction) => {
            const Icon = ICONS[reaction];
            const total = (reactions[reaction] ?? 0) + Number(mine.includes(reaction));
            return (
              <button
                key={reaction}
                type="button"
                aria-label={`${reaction}: ${shorten(text, 40)}`}
                aria-pressed={mine.includes(reaction)}
                onClick={() => messages.update(id, { mine: toggled(mine, reaction) })}
                className={clsx(
                  'flex h-6 items-center gap-1 rounded-full border px-2 text-xs font-semibold aria-pressed:border-accent aria-pressed:text-accent',
                  total > 0
                    ? 'bg-well'
                    : 'order-last border-transparent text-soft opacity-45 group-hover:opacity-100 focus-visible:opacity-100',
                )}
              >
                <Icon className="size-3.5" />
                {total > 0 && total}
              </button>
            );
          })}
        </div>
      </div>
    </li>
  );
}
