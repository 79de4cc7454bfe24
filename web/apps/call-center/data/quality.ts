import { mean, sum } from 'd3-array';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_CALLS } from './calls';
import { SEEDED_AGENTS } from './team';

export const CRITERIA = [
  { name: 'greeting', label: 'Greeting and recording notice', points: 10 },
  { name: 'verification', label: 'Verified before any change', points: 25 },
  { name: 'listening', label: 'Listened and restated the need', points: 15 },
  { name: 'accuracy', label: 'Gave an accurate answer', points: 30 },
  { name: 'hold', label: 'Asked before any hold', points: 10 },
  { name: 'closing', label: 'Recap and clear notes', points: 10 },
] as const;

export const MARKS = { Met: 1, Partly: 0.5, Missed: 0 };
export type Mark = keyof typeof MARKS;
export type Marks = Record<(typeof CRITERIA)[number]['name'], Mark>;

export interface Evaluation extends Marks {
  id: string;
  agentId: string;
  callId: string;
  coaching: string;
}

export const ALL_MET: Marks = {
  greeting: 'Met',
  verification: 'Met',
  listening: 'Met',
  accuracy: 'Met',
  hold: 'Met',
  closing: 'Met',
};

/** Out of 100. Missing verification fails the whole call. */
export const scoreOf = (marks: Marks): number =>
  marks.verification === 'Missed'
    ? 0
    : sum(CRITERIA, ({ name, points }) => points * MARKS[marks[name]]);

export const qualityOf = (rows: readonly Evaluation[]): number => mean(rows, scoreOf) ?? 0;

const REVIEWS: [Partial<Marks>, string][] = [
  [{}, 'A model call. Saved for new-hire training.'],
  [{ hold: 'Missed' }, 'Ask first, and say how long the hold will be.'],
  [{ listening: 'Partly', closing: 'Partly' }, 'Let the caller finish, then recap the next step.'],
  [{ accuracy: 'Partly' }, 'Check the article before quoting a time frame.'],
  [{ greeting: 'Partly' }, 'The recording notice was rushed.'],
  [{ accuracy: 'Partly', closing: 'Missed' }, 'The notes would not help the next agent.'],
];

const dice = seeded('call center quality');

export const evaluations = collection(
  'callCenter.evaluations',
  SEEDED_AGENTS.flatMap(({ id: agentId }) => {
    const own = SEEDED_CALLS.filter((call) => call.agentId === agentId).slice(2);
    return dice.some(REVIEWS, 4).flatMap(([marks, coaching], index) => {
      const call = own[index * 3];
      return call ? { ...ALL_MET, ...marks, agentId, callId: call.id, coaching } : [];
    });
  }).map((review, index): Evaluation => ({ ...review, id: `QA-${701 + index}` })),
);
