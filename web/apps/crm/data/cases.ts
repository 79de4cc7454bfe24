import { now, type When } from '../../../kit/data/dates';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { SEEDED_ACCOUNTS, seededContactAt } from './accounts';
import { AGENTS } from './team';

export const CASE_STATUSES = ['New', 'Working', 'Escalated', 'Closed'];
export const PRIORITIES = ['High', 'Medium', 'Low'];

export interface Case {
  id: string;
  accountId: string;
  subject: string;
  priority: string;
  status: string;
  origin: string;
  owner: string;
  opened: When;
  posts: Post[];
}

const REPORTS = [
  [
    'Single sign-on loops back to the login page',
    'High',
    'Since our certificate was renewed this morning, nobody at the Denver site can sign in.',
  ],
  [
    'Nightly export stopped at 40,000 rows',
    'High',
    'The file in our warehouse is about half its usual size, and the job reports success.',
  ],
  [
    'Invoice shows the old billing address',
    'Low',
    'We moved in the spring. Accounts payable will not release it until it is reissued.',
  ],
  [
    'Approval emails arrive an hour late',
    'Medium',
    'Managers are approving in the app instead, but the reminders then confuse them.',
  ],
  [
    'Add 25 seats before month end',
    'Medium',
    'A new team starts on the first. Can these run to the same end date as our contract?',
  ],
  [
    'Dashboard totals differ from the report',
    'Medium',
    'The tile is about 3% higher than the report behind it, for the same dates.',
  ],
  [
    'API answers 429 during our sync',
    'High',
    'We send about 40 requests a second between 2 and 3 a.m. What is our limit?',
  ],
  [
    'Need the latest audit report',
    'Low',
    'Our vendor review is due, and the copy that we hold has expired.',
  ],
  [
    'Mobile app drops photos when offline',
    'Medium',
    'Notes sync once there is signal again, but the attachments are gone.',
  ],
  [
    'Restore a deleted workspace',
    'High',
    'An admin removed the wrong one at about 4 p.m. yesterday.',
  ],
  ['Change the primary administrator', 'Low', 'Our current admin leaves on Friday.'],
  [
    'Sandbox refresh has been queued for two days',
    'Medium',
    'User testing starts next week, and we need current data in it.',
  ],
] as const;

const dice = seeded('crm cases');
const customers = SEEDED_ACCOUNTS.filter(({ type }) => type === 'Customer');

export const cases = collection(
  'crm.cases',
  REPORTS.map(([subject, priority, text], index): Case => {
    const accountId = nth(customers, index % 9).id;
    const [age, owner, status] = [
      -90 - index * 610,
      nth(AGENTS, index),
      nth(['Escalated', 'Working', 'New', 'Working', 'Closed'], index),
    ];
    const answer =
      status === 'Closed'
        ? 'This is done. I am closing the case, and a reply here will reopen it.'
        : 'Thank you. I can see the same on our side, and will update you within four hours.';
    return {
      id: `000${18_260 - index}`,
      accountId,
      subject,
      priority,
      status,
      owner,
      opened: now(age),
      origin: dice.pick(['Email', 'Web', 'Phone']),
      posts: [
        { from: seededContactAt(accountId, 1).name, at: now(age), text },
        ...(status === 'New' ? [] : [{ from: owner, at: now(age + 35), text: answer }]),
      ],
    };
  }),
);
