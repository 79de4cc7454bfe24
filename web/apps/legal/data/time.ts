import { sum } from 'd3-array';
import { day, workday, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { SEEDED_TIMEKEEPERS, SEEDED_WALLS, isScreened, timekeepers } from './firm';
import { SEEDED_MATTERS, matterName } from './matters';

export interface TimeEntry {
  id: string;
  matterId: string;
  person: string;
  date: When;
  hours: number;
  rate: number;
  task: string;
  narrative: string;
}

/** Litigation task codes, with what is typically done under each. */
const WORK: [task: string, narrative: string][] = [
  ['L110 Fact investigation', 'Interview witness and prepare memorandum to file.'],
  ['L120 Analysis and strategy', 'Confer with client regarding exposure and next steps.'],
  ['L160 Settlement', 'Prepare confidential mediation statement.'],
  ['L210 Pleadings', 'Revise amended pleading and verify exhibits.'],
  ['L240 Dispositive motions', 'Research and draft summary judgment argument.'],
  ['L310 Written discovery', 'Draft responses and objections to interrogatories.'],
  ['L320 Document production', 'Review production for privilege and update log.'],
  ['L330 Depositions', 'Prepare outline and exhibits for deposition.'],
];
export const TASKS = WORK.map(([task]) => task);
export const amountOf = ({ hours, rate }: TimeEntry): number => toCents(hours * rate);
export const feesIn = (rows: readonly TimeEntry[]): number => toCents(sum(rows, amountOf));
export const hoursIn = (rows: readonly TimeEntry[]): number =>
  Math.round(10 * sum(rows, ({ hours }) => hours)) / 10;
export const tenths = (hours: number): string => hours.toFixed(1);

const dice = seeded('legal time');
const OPEN_TO = SEEDED_TIMEKEEPERS.map(({ name }) =>
  SEEDED_MATTERS.filter(({ id }) => !isScreened(name, id, SEEDED_WALLS)),
);

/** A list for each past workday, latest first. */
export const SEEDED_DAYS = times(100, (back) => {
  const worked = workday(-1 - back);
  return SEEDED_TIMEKEEPERS.flatMap(({ name, rate }, place) =>
    times(2, (turn): TimeEntry => {
      const [task, narrative] = dice.pick(WORK);
      return {
        id: `T-${9000 - back * 10 - place * 2 - turn}`,
        matterId: dice.pick(nth(OPEN_TO, place)).id,
        person: name,
        date: worked,
        hours: dice.between(12, nth([40, 36, 52, 54, 38], place)) / 10,
        rate,
        task,
        narrative,
      };
    }),
  );
});
export const entries = collection('legal.entries', SEEDED_DAYS.flat());

export const wallRefusal = (person: string, matterId: string): string | undefined =>
  isScreened(person, matterId)
    ? `${person} is screened from ${matterName({ matterId })} by an ethical wall.`
    : undefined;

/** Rounds up to a tenth of an hour, at the timekeeper's present rate. Returns the refusal, if any. */
export function recordTime(entry: Omit<TimeEntry, 'id' | 'rate'>): string | undefined {
  const refusal = wallRefusal(entry.person, entry.matterId);
  if (refusal) return refusal;
  if (entry.date > day()) return 'Time cannot be recorded for a day that is still to come.';
  const rate = timekeepers.all().find(({ name }) => name === entry.person)?.rate ?? 0;
  entries.add({ ...entry, rate, hours: Math.max(1, Math.ceil(toCents(entry.hours * 10))) / 10 });
  return undefined;
}

/** `started` is 0 while it is stopped. */
export const timer = slot('data', 'legal.timer', { started: 0, matterId: '' });
