import { day, daysFromToday, type When } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';

export const PRIORITIES = ['Urgent', 'High', 'Normal'];
export interface Activity {
  id: string;
  subject: string;
  claimId: string;
  due: When;
  priority: string;
  done: boolean;
}

const ROWS: [subject: string, claim: number, due: number, priority: string][] = [
  ['Answer time-limit demand', 15, -2, 'Urgent'],
  ['Get police report', 4, -1, 'High'],
  ['Review injury reserve', 0, 0, 'Urgent'],
  ['Approve roof estimate', 1, 0, 'High'],
  ['Call insured with status', 6, 0, 'Normal'],
  ['Take recorded statement', 16, 1, 'High'],
  ['Send proof of loss form', 9, 3, 'Normal'],
  ['Assess subrogation', 12, 5, 'Normal'],
  ['30-day file review', 21, 9, 'Normal'],
  ['Obtain signed release', 24, 12, 'Normal'],
];

export const activities = collection<Activity>(
  'insurance.activities',
  ROWS.map(([subject, claim, due, priority], index) => ({
    id: `ACT-${901 + index}`,
    subject,
    claimId: `CLM-${70_101 + claim}`,
    due: day(due),
    priority,
    done: false,
  })),
);

export const URGENCIES = ['Overdue', 'Due today', 'Next 7 days', 'Later'] as const;
export function urgencyOf({ due }: Activity): (typeof URGENCIES)[number] {
  const days = daysFromToday(due);
  if (days < 0) return 'Overdue';
  if (days === 0) return 'Due today';
  return days <= 7 ? 'Next 7 days' : 'Later';
}
