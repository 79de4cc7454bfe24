import { Option, type Command } from 'commander';
import { reportFlags, wholeNumber, withExamples } from '../../flags';

const actions = (): Promise<typeof import('../../actions/records')> =>
  import('../../actions/records');

export function records(admin: Command): void {
  const audit = admin
    .command('audit')
    .description('show every change, newest first')
    .option('--search <text>', 'only entries that have this text')
    .option('--actor <name>', 'only those by this user, or by cli')
    .option('--action <name>', 'only this kind, such as tiles or links.revoke')
    .option('--since <day>', 'from this day, as 2030-04-09 (UTC)')
    .option('--until <day>', 'to the end of this day')
    .option('--limit <count>', 'at most this many', wholeNumber(1_000_000))
    .addOption(new Option('--csv', 'print them as CSV').conflicts(['json', 'out']));
  withExamples(
    reportFlags(audit),
    'admin audit --action tiles',
    'admin audit --csv > audit.csv',
  ).action(async () => (await actions()).audit(audit.optsWithGlobals()));

  const analytics = admin
    .command('analytics')
    .description('show which demos were opened, and how attacks ended')
    .option('--days <count>', 'the period', wholeNumber(366), 30);
  withExamples(reportFlags(analytics), 'admin analytics --days 7').action(async () =>
    (await actions()).analytics(analytics.optsWithGlobals()),
  );

  const status = admin
    .command('status')
    .description("sum up the portal, and check its store's health");
  withExamples(reportFlags(status), 'admin status --json').action(async () =>
    (await actions()).status(status.optsWithGlobals()),
  );
}
