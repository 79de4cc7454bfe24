import type { ReactNode } from 'react';
import { day, workday } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { activities, isOverdue, type Activity } from '../data/activities';
import { opportunities } from '../data/opportunities';
import { ME, SELLERS, useOwned } from '../data/team';
import { accountColumn } from '../parts/columns';
import { accountField } from '../parts/forms';
import { opportunityPath } from '../parts/objects';
import { ListView } from '../parts/page';
import { TaskCheck } from '../parts/task-check';

function statusOf(task: Activity): string {
  if (task.done) return 'Completed';
  if (isOverdue(task)) return 'Overdue';
  return task.due === day() ? 'Due today' : 'Open';
}

const column = columnsOf<Activity>();
const columns = [
  column.text('Subject', 'subject', (task) => <TaskCheck task={task} />),
  accountColumn<Activity>(),
  column.link(
    'Related To',
    ({ opportunityId }) => opportunities.find(opportunityId)?.name ?? '',
    ({ opportunityId = '' }) => opportunityPath(opportunityId),
  ),
  column.date('Due Date', 'due'),
  column.status('Status', statusOf, {
    Overdue: 'danger',
    'Due today': 'caution',
    Completed: 'safe',
  }),
  column.text('Assigned To', 'owner'),
];

export default function Tasks(): ReactNode {
  const tasks = useOwned(activities.use()).filter(({ kind }) => kind === 'Task');
  const list = useList('Tasks', tasks, {
    columns,
    sort: 'Due Date',
    filters: { Status: statusOf, Owner: ({ owner }) => owner },
  });
  return (
    <ListView
      object="tasks"
      list={list}
      actions={
        <FormButton
          label="New Task"
          title="Create a task"
          initial={{ subject: '', accountId: '', due: workday(1), owner: ME }}
          fields={[
            { name: 'subject', label: 'What to do' },
            accountField(),
            { name: 'due', label: 'Due date', type: 'date' },
            { name: 'owner', label: 'Assign to', options: SELLERS },
          ]}
          onSubmit={(values) =>
            void activities.add({ ...values, kind: 'Task', notes: '', done: false })
          }
        />
      }
    />
  );
}
