import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { now, recently } from '../../../kit/data/dates';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { FormButton } from '../../../kit/views/form';
import { Composer, Thread } from '../../../kit/views/inbox';
import { Panel } from '../../../kit/views/record';
import { ME } from '../data/account';
import { TOPICS } from '../data/articles';
import { TICKET_TONES, tickets, type Ticket } from '../data/tickets';
import { CHOICE, Page } from './page';
import { usePlace } from './place';

export function NewTicket({ topic = '' }: { topic?: string }): ReactNode {
  const [, go] = usePlace();
  return (
    <FormButton
      label="New ticket"
      icon={<Plus />}
      title="Ask our support team"
      submit="Submit ticket"
      initial={{ subject: '', topic, text: '' }}
      fields={[
        { name: 'subject', label: 'Subject' },
        { name: 'topic', label: 'Topic', options: TOPICS },
        {
          name: 'text',
          label: 'Description',
          type: 'long',
          hint: 'Never include an API key or a card number.',
        },
      ]}
      onSubmit={({ text, ...ticket }) =>
        go(
          'Tickets',
          tickets.add({ ...ticket, status: 'Open', posts: [{ from: ME, at: now(), text }] }).id,
        )
      }
    />
  );
}

export function TicketRow({
  ticket: { id, subject, topic, status, posts },
  chosen,
}: {
  ticket: Ticket;
  chosen?: boolean;
}): ReactNode {
  const [, go] = usePlace();
  return (
    <button
      type="button"
      aria-pressed={chosen}
      className={CHOICE}
      onClick={() => go('Tickets', id)}
    >
      <span className="min-w-0 flex-1">
        <strong className="block truncate">{subject}</strong>
        <span className="text-[13px] text-soft">
          {id} · {topic} · {recently(posts.at(-1)?.at ?? '')}
        </span>
      </span>
      <Badge tone={TICKET_TONES[status]}>{status}</Badge>
    </button>
  );
}

function Conversation({ ticket: { id, subject, status, posts } }: { ticket: Ticket }): ReactNode {
  const closed = status === 'Closed';
  return (
    <Panel
      title={subject}
      className="wrap-anywhere"
      tools={
        <Button onClick={() => tickets.update(id, { status: closed ? 'Open' : 'Closed' })}>
          {closed ? 'Reopen ticket' : 'Close ticket'}
        </Button>
      }
    >
      <div className="grid grid-cols-1 gap-5">
        <Thread posts={posts} me={ME} />
        {closed ? (
          <p className="text-center text-soft">This ticket is closed. Reopen it to reply.</p>
        ) : (
          <Composer
            label="Your reply"
            about={id}
            onSend={(text) =>
              tickets.update(id, {
                status: 'Open',
                posts: [...posts, { from: ME, at: now(), text }],
              })
            }
          />
        )}
      </div>
    </Panel>
  );
}

export function Tickets(): ReactNode {
  const [{ item }] = usePlace();
  const all = tickets.use();
  const open = all.find(({ id }) => id === item) ?? all[0];
  return (
    <Page
      title="Your tickets"
      about="Our support team answers within four working hours."
      actions={<NewTicket />}
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[24rem_minmax(0,1fr)]">
        <div className="panel">
          {all.map((ticket) => (
            <TicketRow key={ticket.id} ticket={ticket} chosen={ticket === open} />
          ))}
        </div>
        {open && <Conversation ticket={open} />}
      </div>
    </Page>
  );
}
