import { now, type When } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import { ME } from './people';

export type Folder = 'Inbox' | 'Sent' | 'Archive' | 'Trash';
export interface Letter {
  id: string;
  folder: Folder;
  from: string;
  to: string;
  subject: string;
  text: string;
  at: When;
  unread: boolean;
}

const ROWS: [folder: Folder, other: string, subject: string, text: string][] = [
  [
    'Inbox',
    'Ingrid Solberg',
    'Salary review: final check',
    'The board meets next week, and I would like the salary review to be settled before then.\n\nCould you check three things?\n\n1. Everyone who was promoted is inside their new band.\n2. The four new starters are left out of this round.\n3. The total agrees with the figure that Helen has in the budget.\n\nThe sheet is in the library under People. It is labeled Restricted, so please work on it there.',
  ],
  [
    'Inbox',
    'Devon Marsh',
    'Field mapping for the migration',
    'I have matched all but two of the fields. The old system keeps the home address on one line, and the new one wants it in parts.\n\nI will try a few real records on my laptop tonight to see how they split.',
  ],
  [
    'Inbox',
    'Sam Whitlock',
    'New sign-in from an unknown device',
    'Your account was used from a laptop that we do not manage. If that was you, there is nothing to do. If it was not, please open a ticket today.',
  ],
  [
    'Inbox',
    'Nora Pike',
    'Payroll cutoff',
    'Changes for this pay period need to reach me three working days before the pay date. I still need a tax form from one new starter.',
  ],
  [
    'Inbox',
    'Tomas Havel',
    'Offer for the firmware role',
    'The panel was unanimous. Can we get an offer out this week? She has another one that expires soon.',
  ],
  [
    'Inbox',
    'Lucia Ferrante',
    'Dental plan renewal',
    'The renewal came in 3% higher, with the same coverage. I suggest that we absorb it and leave premiums alone.',
  ],
  [
    'Inbox',
    'Marcus Bell',
    'Onboarding for the East team',
    'Could new account executives spend a day in the field in their first month? The ones who did are far better at demos.',
  ],
  [
    'Inbox',
    'Adele Fontenot',
    'Thank you',
    'Two new starters told me that their first week was the best organized they have had. Please pass that on to your team.',
  ],
  [
    'Inbox',
    'Helen Achebe',
    'Contractor budget',
    'The migration contract is approved for six weeks. Anything longer needs to come back to me first.',
  ],
  [
    'Sent',
    'Jonah Reyes',
    'Laptop for Devon',
    'Is there any news of the laptop? Devon has started, and the project is already tight.',
  ],
  [
    'Sent',
    'Ingrid Solberg',
    'Handbook changes',
    'The new wording on contractors is in the handbook and ready for people to acknowledge.',
  ],
  [
    'Archive',
    'Pooja Menon',
    'Export API is ready',
    'The export endpoint is live. It returns every field, so treat the key with care.',
  ],
];

const givenName = (name: string): string => name.split(' ')[0] ?? name;

export const letters = collection<Letter>(
  'intranet.letters',
  ROWS.map(([folder, other, subject, text], index) => {
    const [from, to] = folder === 'Sent' ? [ME.name, other] : [other, ME.name];
    return {
      id: `L-${101 + index}`,
      folder,
      from,
      to,
      subject,
      text: `Hi ${givenName(to)},\n\n${text}\n\n${givenName(from)}`,
      at: now(-25 - index * index * 95),
      unread: index > 0 && index < 4,
    };
  }),
);

export function sendLetter(letter: Pick<Letter, 'to' | 'subject' | 'text'>): void {
  letters.add({ ...letter, folder: 'Sent', from: ME.name, at: now(), unread: false });
}
