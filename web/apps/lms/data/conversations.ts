import { now } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { SEEDED_COURSES, rosterOf } from './courses';
import { SEEDED_STUDENTS } from './students';
import { ME } from './university';

export interface Conversation {
  id: string;
  studentId: string;
  courseId: string;
  subject: string;
  unread: boolean;
  posts: Post[];
}

export const myPost = (text: string): Post => ({ from: ME, at: now(), text });

/** A subject, then the student and the teacher by turns. */
const LETTERS = [
  [
    'Letter of recommendation',
    'Professor Thorne,\n\nI am applying for the Tidewater field fellowship and would be grateful for a letter. It is due in three weeks.',
    'I would be glad to, Maya. Send me your statement, and remind me which of your projects you want me to dwell on.',
    'Thank you! The street tree study, please. It is the closest to the work they do, and I have just handed in the full paper.\n\nI will bring the statement to office hours.',
  ],
  [
    'Catching up on missing work',
    'My shifts changed and I have fallen behind. Is it too late to hand in what I missed?',
    'It is not. Come by this week and we will set new dates together.',
    'I can come right after class. Thank you for understanding.',
  ],
  ['Midterm, question 4', 'I think my second page was not scanned. Could you take another look?'],
  [
    'Away with the rowing team',
    'We travel next week. May I take the quiz a day early?',
    'Yes. I will open it for you the morning before.',
  ],
  [
    'Citing an interview',
    'Does a conversation with a city planner count as one of the two sources?',
  ],
  [
    'Extended time on the final',
    'Accessibility Services should have sent my letter. Do I book the room myself?',
    'I have the letter, and the room is booked for you.',
  ],
  ['Independent study next term', 'Would you supervise two credits on the campus rain gardens?'],
  [
    'Lab partner',
    'My partner dropped the course. May I join another pair?',
    'Of course. Join the group at the back bench.',
  ],
  [
    'Data file will not open',
    'The survey spreadsheet shows every value in one column. Is there another copy?',
  ],
];

export const conversations = collection<Conversation>(
  'lms.conversations',
  LETTERS.map(([subject = '', ...texts], index) => {
    const { id, name } = nth(SEEDED_STUDENTS, index);
    return {
      id: `M-${101 + index}`,
      studentId: id,
      subject,
      courseId:
        SEEDED_COURSES.find((course) => rosterOf(course).some((each) => each.id === id))?.id ?? '',
      unread: [1, 2, 4].includes(index),
      posts: texts.map((text, turn) => ({
        from: turn % 2 === 0 ? name : ME,
        text,
        at: now(-index * 610 - (texts.length - turn) * 137),
      })),
    };
  }),
);
