import { CalendarDays, ListChecks, Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { now, workday } from '../../../kit/data/dates';
import type { Column } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { activities, isOverdue, type Activity } from '../data/activities';
import { ME } from '../data/team';
import { without } from './columns';
import { ObjectIcon, titleOf, type ObjectName } from './objects';

export function RelatedList<Row>({
  object,
  rows,
  columns,
  tools,
}: {
  object: ObjectName;
  rows: readonly Row[];
  columns: Column<Row>[];
  tools?: ReactNode;
}): ReactNode {
  return (
    <Panel
      flush
      icon={<ObjectIcon of={object} />}
      title={`${titleOf(object)} (${rows.length})`}
      tools={tools}
    >
      <Table
        name={titleOf(object)}
        rows={rows}
        columns={without(columns, 'Account Name', 'Owner', 'Probability')}
        empty={`No ${object} yet.`}
      />
    </Panel>
  );
}

const ICONS = { Task: <ListChecks />, Call: <Phone />, Email: <Mail />, Meeting: <CalendarDays /> };
const MOST_SHOWN = 9;

function detailOf(activity: Activity): string {
  const { kind, notes, done, owner } = activity;
  if (done) return notes || 'Completed.';
  return `${isOverdue(activity) ? 'Overdue' : 'Upcoming'} ${kind.toLowerCase()} for ${owner}.`;
}

/** What has been done and planned for a record. `about` names the record last. */
export function ActivityPanel({
  about,
}: {
  about: Pick<Activity, 'accountId' | 'contactId' | 'opportunityId'>;
}): ReactNode {
  const key = about.opportunityId ? 'opportunityId' : about.contactId ? 'contactId' : 'accountId';
  const rows = activities
    .use()
    .filter((each) => each[key] === about[key])
    .toSorted((a, b) => b.due.localeCompare(a.due))
    .slice(0, MOST_SHOWN);
  return (
    <Panel
      title="Activity"
      tools={
        <>
          <FormButton
            label="Log a Call"
            icon={<Phone />}
            title="Call notes"
            initial={{ subject: 'Call', notes: '' }}
            fields={[
              { name: 'subject', label: 'Subject' },
              { name: 'notes', label: 'Comments', type: 'long' },
            ]}
            onSubmit={(values) =>
              void activities.add({
                ...about,
                ...values,
                kind: 'Call',
                due: now(),
                done: true,
                owner: ME,
              })
            }
          />
          <FormButton
            label="New Task"
            icon={<ListChecks />}
            title="Create a task"
            initial={{ subject: '', due: workday(1) }}
            fields={[
              { name: 'subject', label: 'Subject' },
              { name: 'due', label: 'Due date', type: 'date' },
            ]}
            onSubmit={(values) =>
              void activities.add({
                ...about,
                ...values,
                kind: 'Task',
                notes: '',
                done: false,
                owner: ME,
              })
            }
          />
        </>
      }
    >
      <Timeline
        label="Activities"
        moments={rows.map((activity) => ({
          at: activity.due,
          title: activity.subject,
          icon: ICONS[activity.kind],
          detail: detailOf(activity),
        }))}
      />
    </Panel>
  );
}
