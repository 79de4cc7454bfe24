import { day } from '../../../kit/data/dates';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

const dice = seeded('lms keys');
export const developerKeys = collection(
  'lms.keys',
  [
    ['Registrar roster sync', 'Enrollments, final grades'],
    ['Originality checker', 'Submissions'],
    ['Lecture capture', 'Courses, modules'],
    ['Bursar refunds', 'Aid, bank details'],
  ].map(([name = '', scope = ''], index) => ({
    id: `K-${1701 + index}`,
    name,
    scope,
    key: apiKey(dice),
    issued: day(-dice.between(30, 500)),
  })),
);
