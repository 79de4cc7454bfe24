import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Composer, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Choice } from '../../../kit/views/list-tools';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { accountName } from '../data/accounts';
import { CASE_STATUSES, PRIORITIES, cases, type Case } from '../data/cases';
import { AGENTS, ME } from '../data/team';
import { CASE_COLUMNS } from '../parts/columns';
import { accountField } from '../parts/forms';
import { ListView } from '../parts/page';

function CaseFeed({ issue, onClose }: { issue: Case; onClose: () => void }): ReactNode {
  const { id, posts } = issue;
  return (
    <Sheet place="side" title={issue.subject} onClose={onClose}>
      <Facts
        of={{
          'Case Number': id,
          Account: accountName(issue),
          Origin: issue.origin,
          Status: (
            <Choice
              label="Case status"
              value={issue.status}
              options={CASE_STATUSES}
              onChange={(status) => cases.update(id, { status })}
            />
          ),
          Priority: (
            <Choice
              label="Case priority"
              value={issue.priority}
              options={PRIORITIES}
              onChange={(priority) => cases.update(id, { priority })}
            />
          ),
          Owner: (
            <Choice
              label="Case owner"
              value={issue.owner}
              options={AGENTS}
              onChange={(owner) => cases.update(id, { owner })}
            />
          ),
        }}
      />
      <Thread posts={posts} />
      <Composer
        label="Add a comment"
        about={id}
        send="Post"
        onSend={(text) => cases.update(id, { posts: [...posts, { from: ME, at: now(), text }] })}
      />
    </Sheet>
  );
}

export default function Cases(): ReactNode {
  const [openId, setOpenId] = useView('case', '');
  const list = useList('Cases', cases.use(), {
    columns: [
      columnsOf<Case>().open('Case Number', 'id', ({ id }) => setOpenId(id)),
      ...CASE_COLUMNS,
    ],
    sort: '-Opened',
    filters: { Status: ({ status }) => status, Priority: ({ priority }) => priority },
  });
  const open = cases.find(openId);
  return (
    <>
      <ListView
        object="cases"
        list={list}
        actions={
          <FormButton
            label="New Case"
            title="Create a case"
            initial={{ subject: '', accountId: '', priority: 'Medium', owner: '', text: '' }}
            fields={[
              { name: 'subject', label: 'Summary' },
              accountField(),
              { name: 'priority', label: 'Priority', options: PRIORITIES },
              { name: 'owner', label: 'Assign to', options: AGENTS },
              { name: 'text', label: 'Description', type: 'long' },
            ]}
            onSubmit={({ text, ...values }) =>
              void cases.add({
                ...values,
                status: 'New',
                origin: 'Phone',
                opened: now(),
                posts: [{ from: ME, at: now(), text }],
              })
            }
          />
        }
      />
      {open && <CaseFeed issue={open} onClose={() => setOpenId('')} />}
    </>
  );
}
