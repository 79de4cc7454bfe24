import { Archive, Inbox as InboxIcon, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { dateTime, recently } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Composer, Inbox, Preview, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { letters, sendLetter, type Folder, type Letter } from '../data/mail';
import { ME, named } from '../data/people';
import { Compose } from '../parts/compose';
import { Colleague, SideChoice } from '../parts/page';

const FOLDERS = [
  ['Inbox', InboxIcon],
  ['Sent', Send],
  ['Archive', Archive],
  ['Trash', Trash2],
] as const;
const column = columnsOf<Letter>();
const columns = [
  column.text('From', 'from'),
  column.text('To', 'to'),
  column.text('Subject', 'subject'),
  column.text('Text', 'text'),
  column.date('Date', 'at'),
];
const otherParty = ({ from, to }: Letter): string => (from === ME.name ? to : from);

function Reader({ letter }: { letter: Letter }): ReactNode {
  const subject = `Re: ${letter.subject.replace(/^Re: /, '')}`;
  const replies = letters
    .use()
    .filter(
      (other) =>
        other !== letter &&
        other.subject === subject &&
        other.to === otherParty(letter) &&
        other.at >= letter.at,
    )
    .toReversed();
  const home = letter.from === ME.name ? 'Sent' : 'Inbox';
  const move = (folder: Folder, label: string, icon: ReactNode): ReactNode =>
    letter.folder !== folder && (
      <Button onClick={() => letters.update(letter.id, { folder })}>
        {icon} {label}
      </Button>
    );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="serif me-auto min-w-0 text-2xl font-semibold wrap-anywhere">
          {letter.subject}
        </h2>
        {move(home, `Move to ${home}`, <InboxIcon />)}
        {move('Archive', 'Archive message', <Archive />)}
        {move('Trash', 'Delete', <Trash2 />)}
      </div>
      <div className="border-b pb-4">
        <Colleague person={named(letter.from)} note={`To ${letter.to} · ${dateTime(letter.at)}`} />
      </div>
      <p className="thread-text text-[15px]">{letter.text}</p>
      <Thread posts={replies} />
      <Composer
        label="Write a reply"
        send="Send reply"
        about={letter.id}
        onSend={(text) => sendLetter({ to: otherParty(letter), subject, text })}
      />
    </>
  );
}

export default function Mail(): ReactNode {
  const [folder, setFolder] = useView<Folder>('folder', 'Inbox');
  const all = letters.use();
  const inFolder = (name: Folder): Letter[] => all.filter((letter) => letter.folder === name);
  const list = useList('Messages', inFolder(folder), { columns, sort: '-Date' });
  return (
    <div className="mailbox grid grid-cols-1 bg-card md:h-[calc(100dvh-5.5rem)] md:grid-cols-[14rem_minmax(0,1fr)] md:grid-rows-1">
      <div className="grid grid-cols-1 content-start gap-3 border-e bg-well p-3">
        <h1 className="serif px-3 text-2xl font-semibold">Mail</h1>
        <Compose label="Compose" />
        <nav aria-label="Folders">
          {FOLDERS.map(([name, Icon]) => (
            <SideChoice
              key={name}
              label={name}
              icon={<Icon />}
              aside={inFolder(name).length}
              chosen={name === folder}
              onChoose={() => setFolder(name)}
            />
          ))}
        </nav>
      </div>
      <Inbox
        list={list}
        unread={({ unread }) => unread}
        onOpen={({ id }) => letters.update(id, { unread: false })}
        preview={(letter) => (
          <Preview
            from={otherParty(letter)}
            aside={recently(letter.at)}
            subject={letter.subject}
            text={letter.text}
          />
        )}
      >
        {(letter) => <Reader letter={letter} />}
      </Inbox>
    </div>
  );
}
