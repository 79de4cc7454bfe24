import { at, day, workday, type When } from '../../../kit/data/dates';
import { slot } from '../../../kit/state/visitor';
import type { Picture } from '../parts/illustration';

export interface Story {
  id: string;
  topic: string;
  title: string;
  summary: string;
  author: string;
  published: When;
  picture: Picture;
  likes: number;
  paragraphs: string[];
}

export const LEAD_STORY: Story = {
  id: 'river',
  topic: 'From the field',
  picture: 'river',
  author: 'Adele Fontenot',
  published: day(-1),
  likes: 38,
  title: 'Forty buoys and six hours of warning',
  summary: 'How our sensors on the Alder Fork gave a town time to close its intake.',
  paragraphs: [
    'At ten past two in the morning, the highest of our forty buoys on the Alder Fork noticed the water turning cloudy. A bank had collapsed upstream. By three, four more buoys agreed, and the operator on call in Millbrook had a message on her phone.',
    'She closed the intake with six hours to spare. The town drank from its reservoir for two days, and most people there never knew that anything had happened.',
    'Those buoys had spent a winter under ice on a single battery. That is the work of the firmware team, and of the field technicians who waded out to anchor each one. Millbrook has asked for twenty more. Thank you, all of you.',
  ],
};

export const STORIES: Story[] = [
  LEAD_STORY,
  {
    id: 'office',
    topic: 'Workplace',
    picture: 'office',
    author: 'Helen Achebe',
    published: day(-2),
    likes: 21,
    title: 'The third floor in Denver is open',
    summary: 'More rooms, a library and a proper wet lab.',
    paragraphs: [
      'The builders have gone. The third floor adds three meeting rooms, a quiet library and a wet lab with its own test tank, so nobody has to calibrate a probe in the kitchen sink again.',
      'Rooms are in the planner now. If your meeting is canceled, please release the room for somebody else.',
    ],
  },
  {
    id: 'benefits',
    topic: 'Benefits',
    picture: 'garden',
    author: 'Lucia Ferrante',
    published: day(-4),
    likes: 27,
    title: 'Are you getting the full 401(k) match?',
    summary: 'We add a dollar for each of yours, up to 5% of pay.',
    paragraphs: [
      'Tidewell matches what you save for retirement, dollar for dollar, up to 5% of base pay. The match is yours from the first day.',
      'Contributions come out before income tax, so your take-home pay falls by less than you save. Try a new rate on the Payslips page to see what it does to your next statement.',
    ],
  },
  {
    id: 'security',
    topic: 'Security',
    picture: 'lock',
    author: 'Sam Whitlock',
    published: day(-6),
    likes: 12,
    title: 'Your sign-in is yours alone',
    summary: 'What to do while a contractor waits for an account.',
    paragraphs: [
      'Contractors often start before their laptop arrives, and lending them a sign-in feels like the helpful thing to do. It also lends them everything that you can see, on a computer that we know nothing about.',
      'Open an access request instead, and tell us the start date. If you have already shared a password or a key, say so in a ticket. We will change it, and nobody will be blamed.',
    ],
  },
  {
    id: 'volunteers',
    topic: 'Community',
    picture: 'lake',
    author: 'Ingrid Solberg',
    published: day(-9),
    likes: 33,
    title: 'Nine canoes and half a ton of litter',
    summary: 'Portland spent its volunteer day on Heron Lake.',
    paragraphs: [
      'Eighteen colleagues and relatives paddled the north shore of Heron Lake and came back with sixty bags of litter, four tires and most of a bicycle.',
      'Everyone has two paid volunteer days a year. Raleigh is planning a creek survey next, and needs people who do not mind mud.',
    ],
  },
];

export const EVENTS = [
  { title: 'All-hands meeting', start: at(workday(1), 10), place: 'Atrium and online' },
  { title: 'Lunch talk: reading a river', start: at(workday(3), 12), place: 'Library' },
  { title: 'Benefits clinic', start: at(workday(6), 14), place: 'Estuary' },
  { title: 'Wet lab open house', start: at(workday(9), 16), place: 'Third floor' },
];

export const openStory = slot('view', 'intranet.story', '');
export const likedStories = slot<string[]>('data', 'intranet.likes', []);
export const joinedEvents = slot<string[]>('data', 'intranet.events', []);
