import { now } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { ME } from './account';

export const TICKET_TONES = { Open: 'info', 'Your turn': 'caution', Closed: 'plain' } as const;
export interface Ticket {
  id: string;
  subject: string;
  topic: string;
  status: keyof typeof TICKET_TONES;
  posts: Post[];
}

const ROWS: [subject: string, topic: string, status: Ticket['status'], ...said: string[]][] = [
  [
    'Shipping texts arrive late',
    'Delivery',
    'Your turn',
    'Some shipping texts reach customers 20 minutes after we send them. It seems worst in the early evening.',
    'Thanks, Noor. Your number can send three messages a second, and I can see a queue building each day at 6 PM. Does anything go out in bulk then?',
    'Yes, that is when the daily offers go out.',
    'That explains it: shipping texts wait behind the offers. I can give the offers a number of their own at no charge. Shall I go ahead?',
  ],
  [
    'Webhook signature does not match',
    'Developers',
    'Open',
    'About one webhook in fifty fails our signature check. All of them have an accented name in the body.',
  ],
  [
    'Add our tax number to invoices',
    'Billing',
    'Closed',
    'Our accountant needs the tax number on each invoice.',
    'Done. It now shows on past invoices too.',
  ],
  [
    'Receipts are going to spam',
    'Delivery',
    'Closed',
    'Receipts have been landing in spam since we changed our domain.',
    'The new domain has no DKIM record. Add the one that I sent you, and allow an hour.',
    'That fixed it, thank you.',
  ],
  [
    'Retire the old storefront key',
    'Security',
    'Closed',
    'Is anything still using the old storefront key?',
    'Nothing has used it for 60 days, so it is safe to revoke.',
  ],
];

export const tickets = collection<Ticket>(
  'customer-portal.tickets',
  ROWS.map(([subject, topic, status, ...said], index) => ({
    id: `#${48213 - index * 137}`,
    subject,
    topic,
    status,
    posts: said.map((text, turn) => ({
      from: turn % 2 === 0 ? ME : 'Callum Reid, Relaywise',
      text,
      at: now(-400 - index * index * 1500 + turn * 85),
    })),
  })),
);
