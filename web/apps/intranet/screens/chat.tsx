import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { Composer } from '../../../kit/views/inbox';
import { Avatar } from '../../../kit/views/record';
import { CHANNELS, DIRECT, messages, openRoom } from '../data/chat';
import { ME, named } from '../data/people';
import { ChatMessage } from '../parts/chat-message';
import { Colleague, SideChoice } from '../parts/page';

export default function Chat(): ReactNode {
  const [all, room] = [messages.use(), openRoom.use()];
  const said = all
    .filter((message) => message.room === room)
    .toSorted((a, b) => a.id.localeCompare(b.id));
  const topic = CHANNELS[room];
  const title = topic ? `#${room}` : room;
  const direct = [...new Set([...DIRECT, ...all.map((message) => message.room), room])].filter(
    (name) => !CHANNELS[name],
  );
  const members = [...new Set([ME.name, ...(topic ? said.map(({ from }) => from) : [room])])];
  const choice = (name: string, icon: ReactNode): ReactNode => (
    <SideChoice
      key={name}
      label={name}
      icon={icon}
      chosen={name === room}
      onChoose={() => openRoom.set(name)}
    />
  );
  return (
    <div className="grid grid-cols-1 bg-card md:h-[calc(100dvh-5.5rem)] md:grid-cols-[15rem_minmax(0,1fr)] md:grid-rows-1 xl:grid-cols-[15rem_minmax(0,1fr)_15rem]">
      <nav aria-label="Conversations" className="overflow-y-auto border-e bg-well p-3">
        <p className="kicker p-3 text-soft">Channels</p>
        {Object.keys(CHANNELS).map((name) => choice(name, <Hash />))}
        <p className="kicker mt-3 p-3 text-soft">Direct messages</p>
        {direct.map((name) => choice(name, <Avatar name={name} className="text-[10px]" />))}
      </nav>
      <div className="flex min-h-0 flex-col">
        <div className="flex flex-wrap items-baseline gap-x-3 border-b px-5 py-3">
          <h1 className="serif text-xl font-semibold">{title}</h1>
          <p className="text-soft">{topic ?? named(room).title}</p>
        </div>
        {/* A reversed column stays scrolled to its newest message. */}
        <div className="flex flex-1 flex-col-reverse overflow-y-auto">
          <ol aria-label="Messages">
            {said.map((message) => (
              <ChatMessage key={message.id} message={message} />
            ))}
          </ol>
          <p className="px-5 py-3 text-center text-[13px] text-soft">
            This is the start of your conversation {topic ? 'in' : 'with'} {title}.
          </p>
        </div>
        <div className="p-4 [--control-height:42px] max-xl:pe-16 [&_.composer]:items-center">
          <Composer
            line
            label={`Message ${title}`}
            onSend={(text) =>
              void messages.add({ room, from: ME.name, at: now(), text, reactions: {}, mine: [] })
            }
          />
        </div>
      </div>
      <aside className="grid grid-cols-1 content-start gap-3 border-s p-5 max-xl:hidden">
        <h2 className="kicker text-soft">In this conversation</h2>
        {members.map((name) => (
          <Colleague key={name} person={named(name)} />
        ))}
      </aside>
    </div>
  );
}
