import { now } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { ME } from './people';

export const STAGES = ['Received', 'In progress', 'Waiting for you', 'Resolved'] as const;
export interface Ticket {
  id: string;
  subject: string;
  service: string;
  stage: (typeof STAGES)[number];
  posts: Post[];
}

const ROWS: [subject: string, service: string, stage: Ticket['stage'], ...said: string[]][] = [
  [
    'Account for contractor Devon Marsh',
    'Access',
    'Waiting for you',
    'Devon has started on the HR migration and has no account yet. He needs to read employee records.',
    'Contractor accounts expire by themselves, so I need the last day of his contract. Until his laptop arrives, he should not open HR data.',
  ],
  [
    'Loaner laptop for a contractor',
    'Equipment',
    'In progress',
    'Could we borrow a managed laptop for six weeks?',
    'All the loaners are out. The next one is due back in ten days, and it is reserved for you.',
  ],
  [
    'No sound in Estuary',
    'Something broke',
    'Received',
    'People who join by video can see us but cannot hear us.',
  ],
  [
    'Survey tool for exit interviews',
    'Software',
    'Resolved',
    'May we have two seats on the survey tool?',
    'Approved and assigned. Sign in with your work account.',
  ],
  [
    'Suspicious gift card email',
    'Security',
    'Resolved',
    'A message in the name of Adele asked me to buy gift cards.',
    'It came from outside. We have removed it from every inbox. Thanks for reporting it.',
  ],
];

export const tickets = collection<Ticket>(
  'intranet.tickets',
  ROWS.map(([subject, service, stage, ...said], index) => ({
    id: `IT-${2418 - index * 7}`,
    subject,
    service,
    stage,
    posts: said.map((text, turn) => ({
      from: turn === 0 ? ME.name : 'Jonah Reyes',
      text,
      at: now(-2900 - index * 2870 + turn * 170),
    })),
  })),
);
