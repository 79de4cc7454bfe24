import type { ReactNode } from 'react';
import { at, workday } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Calendar } from '../../../kit/views/calendar';
import { FormSheet } from '../../../kit/views/form';
import { accountName } from '../data/accounts';
import { activities } from '../data/activities';
import { ME, SELLERS, useOwned } from '../data/team';
import { accountField } from '../parts/forms';
import { PageHeader } from '../parts/page';

export default function TeamCalendar(): ReactNode {
  const [editing, setEditing] = useView<{ id?: string; start?: string }>('event', {});
  const meetings = useOwned(activities.use()).filter(({ kind }) => kind === 'Meeting');
  const meeting = meetings.find(({ id }) => id === editing.id);
  const {
    subject = '',
    accountId = '',
    due = editing.start,
    minutes = 60,
    owner = ME,
  } = meeting ?? {};
  return (
    <PageHeader
      object="calendar"
      eyebrow="Customer meetings, by owner"
      actions={<Button onClick={() => setEditing({ start: at(workday(1), 10) })}>New Event</Button>}
    >
      <Calendar
        span="Week"
        onOpen={({ id }) => setEditing({ id })}
        onCreate={(start) => setEditing({ start })}
        events={meetings.map((each) => ({
          id: each.id,
          title: each.subject,
          start: each.due,
          minutes: each.minutes,
          detail: accountName(each),
          series: SELLERS.indexOf(each.owner),
        }))}
      />
      {due && (
        <FormSheet
          title={meeting ? `${subject}, ${accountName(meeting)}` : 'Create an event'}
          initial={{ subject, accountId, due, minutes, owner }}
          onClose={() => setEditing({})}
          fields={[
            { name: 'subject', label: 'Subject' },
            accountField(),
            { name: 'due', label: 'Starts', type: 'datetime-local' },
            { name: 'minutes', label: 'Minutes', type: 'number', min: 15, max: 480, whole: true },
            { name: 'owner', label: 'Owner', options: SELLERS },
          ]}
          onSubmit={(values) =>
            meeting
              ? activities.update(meeting.id, values)
              : void activities.add({ ...values, kind: 'Meeting', notes: '', done: false })
          }
        />
      )}
    </PageHeader>
  );
}
