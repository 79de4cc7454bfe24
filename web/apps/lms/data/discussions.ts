import { now } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { SEEDED_COURSES, rosterOf } from './courses';

export interface Topic {
  id: string;
  courseId: string;
  title: string;
  prompt: Post;
  /** Each is a reply, then the answers to it. */
  threads: Post[][];
  pinned: boolean;
  closed: boolean;
}

const TOPICS: [title: string, prompt: string, ...threads: string[][]][] = [
  [
    'What surprised you in your data?',
    'Share one result from your research paper that you did not expect. Then reply to a classmate with another way to explain theirs.',
    [
      'Two sites a block apart differed more than my two neighborhoods did. I had assumed that the big contrast would swamp the small ones.',
      'Did you visit them at the same hour? Mine drifted a lot across one afternoon.',
    ],
    [
      'My clearest pattern vanished when I dropped a single rainy day. I kept the day in, and reported it both ways.',
    ],
    [
      'The oldest street in my sample did best. Is that its age, or just who can afford to live there?',
    ],
  ],
  [
    'Questions about the final exam',
    'Ask here, so that everyone sees the answer.',
    ['Is the first module on the exam?', 'Yes, the syllabus says that it is cumulative.'],
    ['May our page of notes be double-sided?'],
  ],
  [
    'Find a peer review partner',
    'Post your topic and when you are free to trade drafts.',
    ['I am free most evenings, and can read for structure.', 'Sending you mine tonight.'],
  ],
  [
    'Midterm debrief',
    'Which question taught you the most, and why?',
    ['The long problem. I had the method right and the units wrong.'],
    ['Question 4 made me go back to the second reading.'],
  ],
  [
    'Field day carpool',
    'We leave from the library steps. Say whether you need a seat or have one.',
    ['I have three seats.', 'One for me, please.', 'And one for me.'],
  ],
  [
    'Introduce yourself',
    'Tell us your major, and a place that you know well.',
    ['Biology. I grew up beside a rail yard that turned into a meadow.'],
    ['Economics, and the corner store where I work.'],
  ],
];

export const topics = collection<Topic>(
  'lms.topics',
  SEEDED_COURSES.flatMap((course) =>
    TOPICS.map(([title, text, ...threads], index) => {
      const posted = -(2 + index * index * 2) * 1440;
      return {
        id: `D-${101 + course.series * 10 + index}`,
        courseId: course.id,
        title,
        pinned: index < 2,
        closed: index > 3,
        prompt: { from: course.teacher, at: now(posted), text },
        threads: threads.map((texts, thread) =>
          texts.map((reply, turn) => ({
            from: nth(rosterOf(course), index * 5 + thread * 3 + turn * 7).name,
            at: now(posted + 190 + thread * 410 + turn * 73),
            text: reply,
          })),
        ),
      };
    }),
  ),
);
