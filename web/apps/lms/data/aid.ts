import { sum } from 'd3-array';
import { seeded } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import type { Student } from './students';

export const BILLED = { 'Tuition and fees': 28_400, 'Housing and meals': 11_900 };
export const COSTS = { ...BILLED, 'Books and supplies': 1_200, 'Travel and personal': 3_100 };
export const COST_OF_ATTENDANCE = sum(Object.values(COSTS));

export interface Award {
  fund: string;
  kind: 'Gift aid' | 'Loan' | 'Work';
  amount: number;
  answer: 'Offered' | 'Accepted' | 'Declined';
}

function seedAwards({ id, usual }: Student): Award[] {
  const dice = seeded(`aid ${id}`);
  return [
    {
      fund: usual > 89 ? 'Trustees’ Scholarship' : 'Founders’ Award',
      kind: 'Gift aid',
      amount: usual > 89 ? 16_000 : 8_000,
      answer: 'Accepted',
    },
    {
      fund: 'University Need Grant',
      kind: 'Gift aid',
      amount: dice.between(40, 90) * 100,
      answer: 'Accepted',
    },
    {
      fund: 'State Access Grant',
      kind: 'Gift aid',
      amount: dice.between(15, 40) * 100,
      answer: 'Accepted',
    },
    { fund: 'Subsidized Loan', kind: 'Loan', amount: 4_500, answer: 'Offered' },
    { fund: 'Unsubsidized Loan', kind: 'Loan', amount: 2_000, answer: 'Offered' },
    { fund: 'Work-Study', kind: 'Work', amount: 2_800, answer: 'Offered' },
  ];
}

const packages = slot<Record<string, Award[]>>('data', 'lms.aid', {});

export const aidTotal = (awards: readonly Award[]): number =>
  sum(awards, ({ amount, answer }) => (answer === 'Declined' ? 0 : amount));

export function useAwards(student: Student): Award[] {
  return packages.use()[student.id] ?? seedAwards(student);
}

export function changeAward(student: Student, fund: string, change: Partial<Award>): void {
  const awards = packages.get()[student.id] ?? seedAwards(student);
  packages.set({
    ...packages.get(),
    [student.id]: awards.map((each) => (each.fund === fund ? { ...each, ...change } : each)),
  });
}
