import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { recently } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { Inbox, Preview } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Tabs } from '../../../kit/views/record';
import { reviewed } from '../data/labs';
import { FOLDERS, messages, type Message } from '../data/messages';
import { nameOf, patientOf } from '../data/patients';
import { Activity } from '../parts/activity';
import { MessagePane } from '../parts/message-pane';

const column = columnsOf<Message>();
const columns = [
  column.text('Patient', (message) => nameOf(patientOf(message))),
  column.text('Subject', 'subject'),
  column.date('Received', 'at'),
];

export default function InBasket(): ReactNode {
  const [folder, setFolder] = useView('folder', 'Lab Reports');
  const [all, signedOff] = [messages.use(), reviewed.use()];
  // A lab report is done once it has been reviewed, here or in the chart.
  const isDone = ({ done, patientId, recordId }: Message): boolean =>
    done ?? signedOff.includes(`${patientId}/${recordId}`);
  const inFolder = (wanted: string): Message[] =>
    all.filter((message) => (isDone(message) ? 'Completed' : message.folder) === wanted);
  const list = useList('Messages', inFolder(folder), { columns, sort: '-Received' });
  return (
    <Activity
      title="In Basket"
      className="grid grid-cols-1 lg:grid-cols-[12rem_minmax(0,1fr)]"
      tools={
        <p role="status" className="text-soft">
          {count(all.filter((message) => !isDone(message)).length, 'open message')}
        </p>
      }
    >
      <Tabs
        label="Folders"
        className="folders border-e bg-well"
        options={[...FOLDERS, 'Completed']}
        value={folder}
        onChange={setFolder}
        count={(each) => inFolder(each).length}
      />
      <Inbox
        list={list}
        unread={(message) => !isDone(message)}
        preview={(message) => (
          <Preview
            from={nameOf(patientOf(message))}
            subject={message.subject}
            text={message.posts.at(-1)?.text ?? 'Abnormal result'}
            aside={
              <>
                {message.urgent && <Badge tone="danger">Urgent</Badge>} {recently(message.at)}
              </>
            }
          />
        )}
      >
        {(message) => <MessagePane message={message} done={isDone(message)} />}
      </Inbox>
    </Activity>
  );
}
