import { rollup, rollups } from 'd3-array';
import { checkOf } from '../catalog/checks';
import { findTile } from '../catalog/find-tile';
import type { AttackAnalytics, AttackFigures, Count, Tally, Usage } from '../core/admin';
import { UserError } from '../core/errors';
import { Log, type Entry, type LogName } from '../store/logs';
import type { StoreData } from '../store/schema';
import { retainedSince, type Caller } from './change';

const DAY_MS = 86_400_000;
const MOST_DAYS = 366;

/** The entries of the last so many days, today included. Days are in UTC, as the logs are. */
async function lastDays<Name extends LogName>(
  { store, now }: Caller,
  data: StoreData,
  name: Name,
  count: number,
): Promise<{ days: string[]; entries: Entry<Name>[] }> {
  if (!(Number.isInteger(count) && count >= 1 && count <= MOST_DAYS))
    throw new UserError(`The period is a whole number of days, from 1 to ${MOST_DAYS}.`);
  const days = Array.from({ length: count }, (_, index) =>
    new Date(now().getTime() - (count - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const since = Math.max(Date.parse(days[0] ?? ''), retainedSince(data, now()).getTime());
  return { days, entries: await new Log(store.folder, name).read(new Date(since)) };
}

const dayOf = ({ at }: { at: string }): string => at.slice(0, 10);

function countBy<T>(
  entries: T[],
  key: (entry: T) => string,
  label: (key: string) => string = String,
): Count[] {
  return rollups(entries, ({ length }) => length, key)
    .map(([name, value]) => ({ label: label(name), value }))
    .toSorted((a, b) => b.value - a.value);
}

export async function usage(caller: Caller, data: StoreData, count: number): Promise<Usage> {
  const { days, entries } = await lastDays(caller, data, 'opens', count);
  const daily = rollup(entries, ({ length }) => length, dayOf);
  const linkName = (id: string): string => {
    const link = data.links.find((each) => each.id === id);
    return `${link?.label || link?.customer || 'Link'} (${id})`;
  };
  return {
    opens: entries.length,
    byDay: days.map((label) => ({ label, value: daily.get(label) ?? 0 })),
    byDemo: countBy(
      entries,
      ({ demo }) => demo,
      (id) => findTile(id)?.title ?? id,
    ),
    byCustomer: countBy(entries, ({ customer }) => customer ?? 'Unbranded'),
    byLink: countBy(
      entries.filter(({ link }) => link),
      ({ link }) => link ?? '',
      linkName,
    ),
  };
}

function tally(verdicts: Entry<'verdicts'>[]): Tally {
  const counts = rollup(
    verdicts,
    ({ length }) => length,
    ({ outcome }) => outcome,
  );
  return {
    exposed: counts.get('exposed') ?? 0,
    blocked: counts.get('blocked') ?? 0,
    inconclusive: counts.get('inconclusive') ?? 0,
  };
}

function figures(
  days: string[],
  verdicts: Entry<'verdicts'>[],
  titleOf: (id: string) => string,
): AttackFigures {
  const daily = rollup(verdicts, tally, dayOf);
  const total = ({ exposed, blocked, inconclusive }: Tally): number =>
    exposed + blocked + inconclusive;
  return {
    ...tally(verdicts),
    byDay: days.map((label) => ({ label, ...(daily.get(label) ?? tally([])) })),
    byAttack: rollups(
      verdicts,
      (group) => ({
        ...tally(group),
        blockedBy: Object.fromEntries(
          rollup(
            group.filter(({ by }) => by),
            ({ length }) => length,
            ({ by }) => String(by),
          ),
        ),
      }),
      ({ lab }) => lab,
    )
      .map(([id, counts]) => ({ label: titleOf(id), ...counts }))
      .toSorted((a, b) => total(b) - total(a)),
  };
}

export async function attackAnalytics(
  caller: Caller,
  data: StoreData,
  count: number,
): Promise<AttackAnalytics> {
  const { days, entries } = await lastDays(caller, data, 'verdicts', count);
  const final = [...new Map(entries.map((entry) => [entry.run, entry])).values()];
  const having = (...bases: string[]): Entry<'verdicts'>[] =>
    final.filter(({ basis }) => bases.includes(basis));
  const titleOf = (id: string): string => checkOf(id).title;
  return {
    measured: figures(days, having('measured', 'confirmed'), titleOf),
    simulated: figures(days, having('simulated'), String),
    modelled: figures(days, having('modelled'), titleOf),
  };
}
