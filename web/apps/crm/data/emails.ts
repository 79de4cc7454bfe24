import { now } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { SEEDED_ACCOUNTS, contacts, seededContactAt } from './accounts';
import { activities } from './activities';
import { ME, preferences } from './team';

export interface Email {
  id: string;
  contactId: string;
  subject: string;
  unread: boolean;
  posts: Post[];
}

const LETTERS = [
  [
    'Revised quote and payment details',
    'Finance has approved the three-year option in principle. Please confirm the discount in writing, and check that the bank details you hold for us are current.',
  ],
  [
    'Security questionnaire: last four items',
    'Our reviewers are content with everything but data residency and the retention of backups. Could your architect join a short call?',
  ],
  [
    'Redlines on the master agreement',
    'Legal has two changes: a liability cap of twice the annual fees, and 45 days to pay. The rest is accepted as sent.',
  ],
  [
    'Moving the workshop',
    'Our quarter-end has overrun. Would the same time next week work for your team?',
  ],
  [
    'A reference in our industry?',
    'Before the steering group meets I would like to speak to a customer of about our size.',
  ],
  [
    'Seat count for next year',
    'We expect to add about sixty people in the field team. Does that move us into the next price band?',
  ],
  [
    'Notes from the demo',
    'Thank you for yesterday. The approvals flow went down well. The open question is how long migration takes.',
  ],
  [
    'Purchase order on its way',
    'The order was raised today, and should reach your billing team by Thursday.',
  ],
  [
    'Pausing until the new budget year',
    'We like the product, but spending is frozen. Please get in touch again in the spring.',
  ],
] as const;

export const emails = collection(
  'crm.emails',
  LETTERS.map(([subject, text], index): Email => {
    const { id: contactId, name } = seededContactAt(nth(SEEDED_ACCOUNTS, index * 3).id, index);
    return {
      id: `M-${601 + index}`,
      contactId,
      subject,
      unread: index > 0 && index < 4,
      posts: [
        {
          from: name,
          at: now(-25 - index * index * 95),
          text: `Hi Jordan,\n\n${text}\n\nBest,\n${name}`,
        },
      ],
    };
  }),
);

/** Signs the letter, and logs it on the contact's and the account's timelines. */
export function post(
  { contactId, subject }: Pick<Email, 'contactId' | 'subject'>,
  text: string,
): Post {
  activities.add({
    kind: 'Email',
    subject,
    notes: text,
    due: now(),
    done: true,
    owner: ME,
    contactId,
    accountId: contacts.find(contactId)?.accountId ?? '',
  });
  return { from: ME, at: now(), text: `${text}\n\n${preferences.get().signature}` };
}
