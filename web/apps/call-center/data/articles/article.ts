import type { Queue } from '../team';

export interface Section {
  heading: string;
  text?: string;
  steps?: string[];
  /** Its first row is the headings. */
  table?: string[][];
  note?: string;
}

export interface Article {
  /** The last part of its address. */
  id: string;
  number: string;
  queue: Queue;
  title: string;
  summary: string;
  daysSinceReview: number;
  votes: [helpful: number, not: number];
  sections: Section[];
}
