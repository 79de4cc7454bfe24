import { Option, type Command } from 'commander';
import { IP_CACHE_MINUTES, MOST_RETENTION_DAYS } from '../../../core/admin';
import { reportFlags, wholeNumber, withExamples } from '../../flags';

export function settings(admin: Command): void {
  const command = admin
    .command('settings')
    .description("show or change the portal's settings")
    .option('--browser-name <name>', "the product that the simulator's messages come from")
    .addOption(
      new Option('--ip-cache <minutes>', 'how long a page remembers its IP check').choices(
        IP_CACHE_MINUTES.map(String),
      ),
    )
    .option(
      '--log-retention <days>',
      'how long the logs are kept',
      wholeNumber(MOST_RETENTION_DAYS),
    );
  withExamples(
    reportFlags(command),
    'admin settings',
    'admin settings --browser-name "Harbor Browser"',
  ).action(async () =>
    (await import('../../actions/settings')).settings(command.optsWithGlobals()),
  );
}
