import { detailText, type AuditFilter, type Count } from '../../core/admin';
import { EXIT } from '../../core/errors';
import { count, shorten } from '../../core/text';
import { attackAnalytics, usage } from '../../services/analytics';
import { auditCsv, readAudit } from '../../services/audit';
import { healthOf } from '../../services/health';
import { overviewOf } from '../../services/overview';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table, tableOr } from '../output';
import { VERSION } from '../package';

const MOST_PRINTED = 50;

export async function audit(
  flags: AdminFlags & AuditFilter & { csv?: boolean; limit?: number },
): Promise<void> {
  const found = await readAudit(cliCaller(flags), flags);
  const entries = found.slice(0, flags.limit);
  if (flags.csv) return void process.stdout.write(auditCsv(entries));
  const rows = entries
    .slice(0, flags.limit ?? MOST_PRINTED)
    .map((entry) => [entry.at, entry.actor, entry.action, shorten(detailText(entry), 80)]);
  const more =
    found.length > rows.length
      ? `\nThe newest ${rows.length} of ${found.length}. For more, add --limit or --csv.`
      : '';
  report(
    flags,
    { total: found.length, entries },
    tableOr(['AT', 'ACTOR', 'ACTION', 'DETAIL'], rows, 'Nothing matches.') + more,
  );
}

export async function analytics(flags: AdminFlags & { days: number }): Promise<void> {
  const caller = cliCaller(flags);
  const data = await caller.store.read();
  const [opened, attacks] = [
    await usage(caller, data, flags.days),
    await attackAnalytics(caller, data, flags.days),
  ];
  const top = (title: string, counts: Count[]): string =>
    tableOr(
      [title, 'OPENS'],
      counts.slice(0, 10).map(({ label, value }) => [label, String(value)]),
      '',
    );
  const verdicts = Object.entries(attacks).map(([basis, { exposed, blocked, inconclusive }]) =>
    [basis, exposed, blocked, inconclusive].map(String),
  );
  const parts = [
    `${count(opened.opens, 'demo')} opened in the last ${count(flags.days, 'day')}.`,
    top('DEMO', opened.byDemo),
    top('CUSTOMER', opened.byCustomer),
    top('LINK', opened.byLink),
    table([['VERDICTS', 'EXPOSED', 'BLOCKED', 'INCONCLUSIVE'], ...verdicts]),
  ];
  report(flags, { ...opened, attacks }, parts.filter(Boolean).join('\n\n'));
}

export async function status(flags: AdminFlags): Promise<void> {
  const caller = cliCaller(flags);
  const overview = overviewOf(await caller.store.read(), VERSION, caller.now());
  const checks = await healthOf(caller);
  const { users, brands, liveLinks, hiddenTiles, allowList } = overview;
  const summary = `demoportal ${VERSION}: ${count(users.length, 'user')}, ${count(brands.length, 'brand')}, ${count(liveLinks, 'live link')}, ${count(hiddenTiles.length, 'hidden tile')}; the allow-list is ${allowList ? 'on' : 'off'}.`;
  report(
    flags,
    { ...overview, checks },
    `${summary}\n${table(checks.map(({ name, ok, detail }) => [ok ? 'ok' : 'FAIL', name, detail]))}`,
  );
  if (checks.some(({ ok }) => !ok)) process.exitCode = EXIT.failed;
}
