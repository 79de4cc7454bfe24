import type { IpRules } from '../../core/admin';
import {
  allowRanges,
  enforceList,
  ipRulesOf,
  letLinksPass,
  recentDenials,
  removeRanges,
} from '../../services/ip-access';
import { cliCaller, type AdminFlags } from '../caller';
import { report, tableOr } from '../output';

type IpFlags = AdminFlags & { label?: string; force?: boolean };

function describe({ enabled, linksPass, entries }: IpRules): string {
  const state = enabled
    ? `The allow-list is on${linksPass ? ', and live links get past it' : ''}.`
    : 'The allow-list is off, so every address gets in.';
  return `${state}\n${tableOr(
    ['RANGE', 'LABEL'],
    entries.map(({ range, label }) => [range, label]),
    'It is empty.',
  )}`;
}

async function show(flags: IpFlags, changed: Promise<IpRules>): Promise<void> {
  const rules = await changed;
  report(flags, rules, describe(rules));
}

export const allow = (ranges: string[], flags: IpFlags): Promise<void> =>
  show(flags, allowRanges(cliCaller(flags), ranges, flags.label));
export const remove = (ranges: string[], flags: IpFlags): Promise<void> =>
  show(flags, removeRanges(cliCaller(flags), ranges, flags.force));
export const enforce = (on: boolean, flags: IpFlags): Promise<void> =>
  show(flags, enforceList(cliCaller(flags), on, flags.force));
export const links = (on: boolean, flags: IpFlags): Promise<void> =>
  show(flags, letLinksPass(cliCaller(flags), on));

export async function list(flags: AdminFlags): Promise<void> {
  const caller = cliCaller(flags);
  const [rules, denials] = [ipRulesOf(await caller.store.read()), await recentDenials(caller)];
  const rows = denials.slice(0, 10).map(({ at, ip, wanted }) => [at, ip, wanted]);
  report(
    flags,
    { ...rules, denials },
    `${describe(rules)}\n\n${tableOr(['DENIED AT', 'ADDRESS', 'WANTED'], rows, 'No address has been denied.')}`,
  );
}
