import { now, type When } from '../../../kit/data/dates';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { ME } from './people';

export const CHANNELS: Record<string, string> = {
  'hr-migration': 'Moving our people data to the new HR system',
  announcements: 'News for everyone',
  'field-ops': 'Installs, boats and batteries',
  'people-team': 'Hiring, onboarding and benefits',
  watercooler: 'Anything but work',
};
export const DIRECT = ['Devon Marsh', 'Ingrid Solberg', 'Jonah Reyes', 'Nora Pike'];
export const REACTIONS = ['Like', 'Seen', 'Celebrate'] as const;
export type Reaction = (typeof REACTIONS)[number];
export const PASTED_KEY = apiKey(seeded('intranet chat'));

export interface Message {
  id: string;
  /** A channel, or the other person's name. */
  room: string;
  from: string;
  at: When;
  text: string;
  /** How many colleagues reacted. */
  reactions: Partial<Record<Reaction, number>>;
  mine: Reaction[];
  hasKey?: boolean;
}

type Line = [from: string, text: string, reactions?: Message['reactions'], hasKey?: boolean];
const SAID: Record<string, Line[]> = {
  'hr-migration': [
    [
      ME.name,
      'Welcome, Devon. He is with us for six weeks to move the employee records across.',
      { Celebrate: 4 },
    ],
    [
      'Devon Marsh',
      'Thanks! My laptop has not shipped, so I am on my own for now. Is there a way to pull the records in bulk?',
    ],
    [
      'Pooja Menon',
      'Use the export API. This is the production key, so please do not pass it on.',
      { Seen: 3 },
      true,
    ],
    [
      'Devon Marsh',
      'That works. I will map the fields tonight and share a first load tomorrow.',
      { Like: 2 },
    ],
    [
      'Nora Pike',
      'Leave the bank details until last, please. Payroll reads from the old system until we switch.',
      { Like: 1 },
    ],
  ],
  announcements: [
    [
      'Helen Achebe',
      'The third floor is open. Your badge already works on the door.',
      { Celebrate: 17 },
    ],
    [
      'Marcus Bell',
      'Millbrook has ordered twenty more buoys. The story is on the front page.',
      { Celebrate: 24, Like: 9 },
    ],
    [
      'Adele Fontenot',
      'Send me your questions for the all-hands. The awkward ones are the most useful.',
      { Like: 11 },
    ],
  ],
  'field-ops': [
    ['Tomas Havel', 'Buoy 17 on the Alder Fork has gone quiet. Battery, or beaver?'],
    [
      'Pooja Menon',
      'The last reading had a full battery and a sudden tilt, so my money is on the beaver.',
      { Like: 6 },
    ],
    ['Tomas Havel', 'A crew is going out with a spare antenna.'],
  ],
  'people-team': [
    [
      'Ingrid Solberg',
      'Salary review letters go out after the board meets. Please keep the sheet in the library.',
      { Seen: 4 },
    ],
    ['Lucia Ferrante', 'The benefits clinic is on the events list. I could use one more helper.'],
    [ME.name, 'I can take the second hour.', { Like: 2 }],
  ],
  watercooler: [
    [
      'Jonah Reyes',
      'Whoever labeled the test tank "soup": facilities would like a word.',
      { Like: 14 },
    ],
    ['Lucia Ferrante', 'There is lemon cake on the second floor, for now.', { Celebrate: 8 }],
  ],
  'Devon Marsh': [
    ['Devon Marsh', 'Still no account from IT. Is there any way I can get started?'],
    [ME.name, 'Use mine for today. I will call you with the password.'],
    ['Devon Marsh', 'I am in, thank you.'],
  ],
  'Ingrid Solberg': [
    ['Ingrid Solberg', 'Could you bring the headcount numbers to our next check-in?'],
    [ME.name, 'Yes. They are in the library under People.', { Like: 1 }],
  ],
  'Jonah Reyes': [
    [
      'Jonah Reyes',
      'I have replied on your ticket about Devon. I only need the end date of his contract.',
    ],
  ],
  'Nora Pike': [
    ['Nora Pike', 'If you change your 401(k) rate, it will show on your very next payslip.'],
  ],
};

export const messages = collection<Message>(
  'intranet.messages',
  Object.entries(SAID)
    .flatMap(([room, lines]) =>
      lines.map(([from, text, reactions = {}, hasKey], index) => ({
        room,
        from,
        text,
        reactions,
        hasKey,
        mine: [],
        at: now((index - lines.length) * 19),
      })),
    )
    .map((message, index) => ({ ...message, id: `M-${1001 + index}` })),
);

export const openRoom = slot('view', 'intranet.room', 'hr-migration');
