import { at, day, workday, type When } from '../../../kit/data/dates';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { accounts, seededContactAt } from './accounts';
import { SEEDED_OPPORTUNITIES, isOpen } from './opportunities';

const ACTIVITY_KINDS = ['Task', 'Call', 'Email', 'Meeting'] as const;

/** A task, a logged call or a meeting. A meeting's time is part of its date. */
export interface Activity {
  id: string;
  kind: (typeof ACTIVITY_KINDS)[number];
  subject: string;
  notes: string;
  due: When;
  done: boolean;
  owner: string;
  accountId: string;
  contactId?: string;
  opportunityId?: string;
  minutes?: number;
}

export const isOverdue = ({ done, due }: Activity): boolean => !done && due < day();

const PAST = [
  [
    'Call',
    'Intro call',
    'Two systems today, reconciled by hand each month. Wants it fixed before the audit.',
  ],
  ['Meeting', 'Product demo', 'Six attended. Most questions were on approvals and single sign-on.'],
  [
    'Email',
    'Sent pricing summary',
    'List price with the three-year option. Asked not to forward it.',
  ],
  [
    'Call',
    'Check-in with champion',
    'A rival has quoted 15% lower. Finance still prefers our reporting.',
  ],
] as const;
const MEETINGS = [
  'Discovery workshop',
  'Technical deep dive',
  'Pricing review',
  'Executive briefing',
  'Security review',
];

const dice = seeded('crm activities');
const rows = SEEDED_OPPORTUNITIES.filter(isOpen).flatMap((deal, index): Omit<Activity, 'id'>[] => {
  const about = { owner: deal.owner, accountId: deal.accountId, opportunityId: deal.id };
  const contactId = (seat: number): string => seededContactAt(deal.accountId, seat).id;
  return [
    {
      ...about,
      contactId: contactId(1),
      kind: 'Task',
      subject: deal.nextStep,
      notes: '',
      due: workday(dice.between(-2, 9)),
      done: false,
    },
    {
      ...about,
      contactId: contactId(0),
      kind: 'Meeting',
      subject: nth(MEETINGS, index),
      notes: `With ${accounts.findSeed(deal.accountId)?.name}.`,
      due: at(workday((index % 18) - 4), dice.between(9, 16)),
      minutes: dice.pick([45, 60, 90]),
      done: index % 18 < 4,
    },
    ...times(dice.between(2, 4), (step) => {
      const [kind, subject, notes] = nth(PAST, step);
      return {
        ...about,
        contactId: contactId(step),
        kind,
        subject,
        notes,
        due: at(workday(-34 + step * 8 + dice.between(0, 4)), dice.between(9, 16), 30),
        done: true,
      };
    }),
  ];
});

export const activities = collection(
  'crm.activities',
  rows.map((row, index): Activity => ({ ...row, id: `T-${5001 + index}` })),
);
