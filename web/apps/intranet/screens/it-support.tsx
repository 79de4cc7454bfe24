import { AppWindow, KeyRound, Laptop, ShieldAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { FormSheet } from '../../../kit/views/form';
import { Composer, Thread } from '../../../kit/views/inbox';
import { ME } from '../data/people';
import { STAGES, tickets, type Ticket } from '../data/tickets';
import { Page, Rubric } from '../parts/page';

const SERVICES = [
  ['Something broke', 'Wi-Fi, printers, room screens', Wrench],
  ['Access', 'Accounts, groups, passwords', KeyRound],
  ['Equipment', 'Laptops, monitors, phones', Laptop],
  ['Software', 'Licenses and new tools', AppWindow],
  ['Security', 'Phishing, a lost device, a leak', ShieldAlert],
] as const;
const TONES = {
  Received: 'plain',
  'In progress': 'info',
  'Waiting for you': 'caution',
  Resolved: 'safe',
} as const;

function Request({ ticket: { id, subject, stage, posts } }: { ticket: Ticket }): ReactNode {
  const resolved = stage === 'Resolved';
  return (
    <article aria-label={id} className="panel grid grid-cols-1 gap-5 p-6">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="serif min-w-0 text-2xl font-semibold wrap-anywhere">{subject}</h2>
        <Button onClick={() => tickets.update(id, { stage: resolved ? 'Received' : 'Resolved' })}>
          {resolved ? 'Reopen' : 'Mark as resolved'}
        </Button>
      </div>
      <ol aria-label="Progress" className="grid grid-cols-4 gap-1.5 text-[13px]">
        {STAGES.map((each, index) => (
          <li
            key={each}
            aria-current={each === stage ? 'step' : undefined}
            className={`border-t-4 pt-1.5 aria-[current]:font-bold ${index <= STAGES.indexOf(stage) ? 'border-(--series-0)' : 'text-soft'}`}
          >
            {each}
          </li>
        ))}
      </ol>
      <Thread posts={posts} />
      {!resolved && (
        <Composer
          label="Reply to IT"
          about={id}
          onSend={(text) =>
            tickets.update(id, {
              stage: stage === 'Received' ? stage : 'In progress',
              posts: [...posts, { from: ME.name, at: now(), text }],
            })
          }
        />
      )}
    </article>
  );
}

export default function HelpDesk(): ReactNode {
  const all = tickets.use();
  const [openId, setOpenId] = useView('ticket', '');
  const [service, setService] = useView('service', '');
  const open = all.find(({ id }) => id === openId) ?? all[0];
  return (
    <Page kicker="Weekdays, 7 AM to 6 PM Mountain Time" title="IT help desk">
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 md:grid-cols-5">
        {SERVICES.map(([name, about, Icon]) => (
          <button
            key={name}
            type="button"
            aria-label={`New request: ${name}`}
            onClick={() => setService(name)}
            className="on-pine flex flex-col rounded-md p-4 text-start outline-accent! hover:brightness-125"
          >
            <Icon className="mb-2 size-6 text-[#f0b450]" />
            <span className="serif block text-lg font-semibold">{name}</span>
            <span className="text-[13px]">{about}</span>
          </button>
        ))}
      </div>
      <div className="grid grid-cols-1 items-start gap-7 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] lg:grid-cols-[27rem_minmax(0,1fr)]">
        <Rubric title="Your requests" className="gap-1!">
          {all.map((ticket) => (
            <button
              key={ticket.id}
              type="button"
              aria-pressed={ticket === open}
              onClick={() => setOpenId(ticket.id)}
              className="flex items-center gap-3 rounded-md border border-transparent p-3 text-start hover:bg-card aria-pressed:border-line aria-pressed:bg-card"
            >
              <span className="min-w-0 flex-1">
                <span className="block truncate font-semibold">{ticket.subject}</span>
                <span className="text-[13px] text-soft">
                  {ticket.id} · {ticket.service}
                </span>
              </span>
              <Badge tone={TONES[ticket.stage]}>{ticket.stage}</Badge>
            </button>
          ))}
        </Rubric>
        {open && <Request ticket={open} />}
      </div>
      {service && (
        <FormSheet
          title={`Ask IT: ${service}`}
          submit="Submit request"
          onClose={() => setService('')}
          initial={{ subject: '', text: '' }}
          fields={[
            { name: 'subject', label: 'Summary' },
            { name: 'text', label: 'Details', type: 'long' },
          ]}
          onSubmit={({ subject, text }) =>
            setOpenId(
              tickets.add({
                subject,
                service,
                stage: 'Received',
                posts: [{ from: ME.name, at: now(), text }],
              }).id,
            )
          }
        />
      )}
    </Page>
  );
}
