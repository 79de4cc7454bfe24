import { sum } from 'd3-array';
import { toCents } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';

export const RATINGS = [
  ['Exemplary', 1],
  ['Proficient', 0.9],
  ['Developing', 0.7],
  ['Beginning', 0.5],
] as const;

export const CRITERIA = [
  {
    name: 'Thesis',
    share: 0.3,
    notes: ['Precise and arguable', 'Clear but broad', 'Only implied', 'No claim made'],
  },
  {
    name: 'Evidence',
    share: 0.3,
    notes: ['Ample and well chosen', 'Backs most claims', 'Thin or uneven', 'Mostly absent'],
  },
  {
    name: 'Analysis',
    share: 0.2,
    notes: ['Weighs other causes', 'Sound reasoning', 'Mainly summary', 'Does not follow'],
  },
  {
    name: 'Style',
    share: 0.2,
    notes: ['Polished, fully cited', 'A few slips', 'Errors distract', 'Hard to read'],
  },
];
export const UNRATED = -1;

export const ratingPoints = (points: number, criterion: number, rating: number): number =>
  rating === UNRATED
    ? 0
    : toCents(points * nth(CRITERIA, criterion).share * nth(RATINGS, rating)[1]);

/** `ratings` has one place in RATINGS for each criterion. */
export const rubricTotal = (points: number, ratings: readonly number[]): number =>
  toCents(sum(ratings, (rating, criterion) => ratingPoints(points, criterion, rating)));
