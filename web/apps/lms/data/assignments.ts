import { at, day, onWorkday, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_COURSES, type Group } from './courses';

export interface Assignment {
  id: string;
  courseId: string;
  title: string;
  group: Group;
  /** Its place among the course's topics. */
  module: number;
  points: number;
  due: When;
  instructions: string;
  /** Only what is published is in the gradebook. */
  published: boolean;
}

const PLAN: [title: string, group: Group, points: number, days: number][] = [
  ['Reading Log', 'Homework', 20, -56],
  ['Quiz 1', 'Quizzes', 25, -49],
  ['Problem Set', 'Homework', 30, -42],
  ['Proposal', 'Papers', 50, -33],
  ['Quiz 2', 'Quizzes', 25, -24],
  ['Midterm', 'Exams', 100, -16],
  ['Field Notes', 'Homework', 20, -9],
  ['Research Paper', 'Papers', 100, -2],
  ['Quiz 3', 'Quizzes', 25, 2],
  ['Final Exam', 'Exams', 100, 19],
];

/** What the other courses call the same pieces of work, in the courses' order. */
const OWN_NAMES: Record<string, string[]> = {
  'Field Notes': ['Stream Log', 'Data Lab', 'Map Lab', 'Case Notes', 'Peer Review'],
  'Research Paper': ['Field Report', 'Data Project', 'Map Essay', 'Policy Brief', 'Feature Story'],
  'Quiz 3': ['Flood Quiz', 'Design Quiz', 'Symbols Quiz', 'Markets Quiz', 'Style Quiz'],
};

const BRIEFS: Record<Group, (topic: string) => string> = {
  Homework: (topic) =>
    `Work through this module’s reading on ${topic}, and answer the questions at its end.\nShow your reasoning. You may compare notes with a classmate, but write up your own answers.`,
  Quizzes: (topic) =>
    `Twelve questions on ${topic}. You have one attempt of 25 minutes.\nYou may use your own notes.`,
  Papers: (topic) =>
    `Choose a question about ${topic} that you can answer with observations of your own. State a claim, describe how you tested it, and say what would change your mind.\nInclude at least one table and two peer-reviewed sources. Upload one document, and read the rubric before you begin.`,
  Exams: (topic) =>
    `Covers every module up to and including ${topic}: short answers and one longer problem.\nBring a calculator and one page of handwritten notes.`,
};

export const SEEDED_ASSIGNMENTS: Assignment[] = SEEDED_COURSES.flatMap(({ id, topics, series }) =>
  PLAN.map(([title, group, points, days], index) => ({
    id: `A-${101 + series * PLAN.length + index}`,
    courseId: id,
    title: OWN_NAMES[title]?.[series - 1] ?? title,
    group,
    points,
    module: Math.floor(index / 2),
    due: at(
      days > 0 ? onWorkday(day(days + series * 2)) : onWorkday(day(days - series), -1),
      23,
      59,
    ),
    instructions: BRIEFS[group](nth(topics, Math.floor(index / 2)).toLowerCase()),
    published: true,
  })),
);
export const assignments = collection('lms.assignments', SEEDED_ASSIGNMENTS);
