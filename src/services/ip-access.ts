import type { Denial, IpRules } from '../core/admin';
import { UserError } from '../core/errors';
import { oneLine } from '../core/text';
import { Log } from '../store/logs';
import type { StoreData } from '../store/schema';
import { change, retainedSince, type Caller } from './change';
import { matcherOf, parseRange, requireRange, splitRanges } from './ip-ranges';

const MOST_ENTRIES = 1000;
const MOST_DENIALS_SHOWN = 100;

export function ipRulesOf({ ipAccess: { enabled, linksPass, entries } }: StoreData): IpRules {
  return { enabled, linksPass, entries };
}

export function allowListOf({ enabled, entries }: IpRules): (address: string) => boolean {
  return enabled ? matcherOf(entries.map(({ range }) => range)) : () => true;
}

export function requireWayIn({ address }: Caller, rules: IpRules, force = false): void {
  if (address && !allowListOf(rules)(address))
    throw new UserError(
      `That would lock you out: your address, ${address}, would not be on the list.`,
      'Allow it first.',
    );
  if (rules.enabled && rules.entries.length === 0 && !force)
    throw new UserError(
      'That would lock everyone out: the list would be on, and empty.',
      'Allow an address first, or add --force.',
    );
}

async function changeRules(
  caller: Caller,
  action: string,
  detail: unknown,
  apply: (rules: IpRules) => void,
): Promise<IpRules> {
  return ipRulesOf(
    await change(caller, `ips.${action}`, detail, ({ ipAccess }) => apply(ipAccess)),
  );
}

function requireRanges(typed: string[]): string[] {
  const ranges = [...new Set(splitRanges(typed).map(requireRange))];
  if (ranges.length === 0) throw new UserError('Name an address or a range, such as 192.0.2.0/24.');
  return ranges;
}

const spelling = (range: string): string => (parseRange(range) ? requireRange(range) : range);

/** A range that is there already takes the new label. */
export function allowRanges(caller: Caller, typed: string[], typedLabel = ''): Promise<IpRules> {
  const ranges = requireRanges(typed);
  const label = typedLabel.trim() && oneLine(typedLabel, 'A label', 100);
  return changeRules(caller, 'allow', `${ranges.join(', ')} ${label}`.trim(), ({ entries }) => {
    for (const range of ranges) {
      const existing = entries.find((entry) => spelling(entry.range) === range);
      if (existing) existing.label = label || existing.label;
      else entries.push({ range, label });
      if (entries.length > MOST_ENTRIES)
        throw new UserError(`The list holds ${MOST_ENTRIES} entries at most.`, 'Use ranges.');
    }
  });
}

export function removeRanges(caller: Caller, typed: string[], force = false): Promise<IpRules> {
  const ranges = splitRanges(typed).map(spelling);
  return changeRules(caller, 'remove', ranges.join(', '), (rules) => {
    const absent = ranges.find(
      (range) => !rules.entries.some((entry) => spelling(entry.range) === range),
    );
    if (absent)
      throw new UserError(
        `${absent} is not on the list.`,
        'See it with: demoportal admin ips list',
      );
    rules.entries = rules.entries.filter(({ range }) => !ranges.includes(spelling(range)));
    requireWayIn(caller, rules, force);
  });
}

export function enforceList(caller: Caller, enabled: boolean, force = false): Promise<IpRules> {
  return changeRules(caller, enabled ? 'enable' : 'disable', undefined, (rules) => {
    rules.enabled = enabled;
    requireWayIn(caller, rules, force);
  });
}

export function letLinksPass(caller: Caller, on: boolean): Promise<IpRules> {
  return changeRules(caller, 'links', on ? 'on' : 'off', (rules) => void (rules.linksPass = on));
}

/** Newest first. */
export async function recentDenials({ store, now }: Caller): Promise<Denial[]> {
  const denials = await new Log(store.folder, 'denials').read(
    retainedSince(await store.read(), now()),
  );
  return denials.slice(-MOST_DENIALS_SHOWN).toReversed();
}
