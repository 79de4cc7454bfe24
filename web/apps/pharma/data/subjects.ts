import { max } from 'd3-array';
import { date, day, daysFromToday, plusDays, type When } from '../../../kit/data/dates';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { trials, type Trial } from './trials';

export interface Visit {
  name: string;
  day: number;
  window: number;
}

/** Day 1 is the day of randomization. */
export const VISITS: Visit[] = [
  { name: 'Baseline', day: 1, window: 1 },
  { name: 'Week 2', day: 15, window: 2 },
  { name: 'Week 4', day: 29, window: 3 },
  { name: 'Week 8', day: 57, window: 3 },
  { name: 'Week 12', day: 85, window: 5 },
  { name: 'Week 16', day: 113, window: 5 },
  { name: 'Week 24', day: 169, window: 7 },
  { name: 'Week 32', day: 225, window: 7 },
];
export const VISIT_FEE = 850;
export const STAGES = ['Screened', 'Consented', 'Randomized', 'On treatment', 'Completed'] as const;

export interface Subject {
  id: string;
  trialId: string;
  siteId: string;
  consented: boolean;
  /** Empty until then. */
  randomized: When;
  /** The study day on which each visit took place. */
  visits: Record<string, number>;
  /** Why the subject left, if they did. */
  stopped: string;
}

export const STORY_SUBJECT = '101-001';
const SCREENED = [84, 52, 60, 20, 36];
const dice = seeded('pharma subjects');

function history(ago: number): Pick<Subject, 'consented' | 'randomized' | 'visits' | 'stopped'> {
  const waiting = { consented: true, randomized: '', visits: {}, stopped: '' };
  if (ago < 14) return { ...waiting, consented: ago > 6 };
  if (dice.chance(0.11)) return { ...waiting, consented: false, stopped: 'Declined consent' };
  if (dice.chance(0.15))
    return {
      ...waiting,
      stopped: dice.pick(['Exclusion criterion met', 'Laboratory value out of range']),
    };
  const today = ago - 13;
  const left = today > 60 && dice.chance(0.1) ? dice.between(20, Math.min(today, 160)) : 0;
  const visits: Subject['visits'] = {};
  for (const visit of VISITS) {
    const first = visit.day === 1;
    const slip = dice.chance(0.08)
      ? visit.window + dice.between(1, 4)
      : dice.between(-visit.window, visit.window);
    const on = first ? 1 : visit.day + slip;
    if (on < (left || today) && (first || !dice.chance(0.05))) visits[visit.name] = on;
  }
  return {
    consented: true,
    randomized: day(1 - today),
    visits,
    stopped: left ? dice.pick(['Adverse event', 'Withdrew consent', 'Lost to follow-up']) : '',
  };
}

export const subjects = collection<Subject>('pharma.subjects', [
  {
    id: STORY_SUBJECT,
    trialId: 'HLV-301',
    siteId: '101',
    consented: true,
    randomized: day(-56),
    visits: { Baseline: 1, 'Week 2': 16, 'Week 4': 34 },
    stopped: '',
  },
  ...trials.seed.flatMap(({ id, opened, span }, study) => {
    const [age, screened] = [-daysFromToday(opened), nth(SCREENED, study)];
    return times(screened, (index) => {
      const siteId = String(101 + study * 100 + dice.pick([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5]));
      const ago = Math.round(age - Math.min(age, span - 14) * ((index + 1) / screened) ** 0.8);
      return {
        id: `${siteId}-${String(index + 2).padStart(3, '0')}`,
        trialId: id,
        siteId,
        ...history(ago),
      };
    });
  }),
]);

/** The furthest of `STAGES` that the subject reached, as its index. */
export function reached({ consented, randomized, visits }: Subject): number {
  if (visits['Week 32']) return 4;
  if (Object.keys(visits).length > 0) return 3;
  return randomized ? 2 : Number(consented);
}

export function statusOf(subject: Subject): string {
  if (subject.stopped) return subject.randomized ? 'Discontinued' : 'Screen failure';
  return nth(STAGES, reached(subject));
}

export const randomizedIn = (rows: readonly Subject[]): number =>
  rows.filter(({ randomized }) => randomized).length;
export const studyDay = ({ randomized }: Subject, when = day()): number =>
  daysFromToday(when) - daysFromToday(randomized) + 1;
export const dateOfDay = ({ randomized }: Subject, number: number): When =>
  plusDays(randomized, number - 1);

export type Mark = 'Done' | 'Out of window' | 'Missed' | 'Due' | 'Planned' | 'Not expected';

export const markOn = (visit: Visit, on: number): Mark =>
  Math.abs(on - visit.day) > visit.window ? 'Out of window' : 'Done';

/** One for each of `VISITS`. */
export function marksOf(subject: Subject): Mark[] {
  const today = subject.randomized ? 1 - daysFromToday(subject.randomized) : 0;
  const last = max(Object.values(subject.visits)) ?? 0;
  return VISITS.map((visit) => {
    const on = subject.visits[visit.name];
    if (on) return markOn(visit, on);
    if (!subject.randomized || (subject.stopped && visit.day > last)) return 'Not expected';
    if (today > visit.day + visit.window) return 'Missed';
    return today >= visit.day - visit.window ? 'Due' : 'Planned';
  });
}

export function recordVisit(subject: Subject, visit: Visit, when: When): string | void {
  if (when > day()) return 'A visit cannot be recorded before it has taken place.';
  const on = studyDay(subject, when);
  if (on < 1) return `The subject was not randomized until ${date(subject.randomized)}.`;
  const clash = VISITS.find((other) => {
    const then = subject.visits[other.name];
    return other !== visit && then && (other.day < visit.day ? then >= on : then <= on);
  });
  if (clash)
    return `${visit.name} must fall ${clash.day < visit.day ? 'after' : 'before'} the ${clash.name} visit.`;
  subjects.update(subject.id, { visits: { ...subject.visits, [visit.name]: on } });
}

/** Sites open one by one, so the plan is an S-curve. `offset` is in days from today. */
export function plannedBy({ opened, span, target }: Trial, offset = 0): number {
  const part = Math.min(1, Math.max(0, (offset - daysFromToday(opened)) / span));
  return Math.round(target * part * part * (3 - 2 * part));
}
