import { Option, type Command } from 'commander';
import { reportFlags, withExamples } from '../../flags';

const IP_CACHE_MINUTES = ['0', '30', '60', '720', '1440', '10080'];

export function settings(admin: Command): void {
  const command = admin
    .command('settings')
    .description("show or change the portal's settings")
    .option('--browser-name <name>', "the product that the simulator's messages come from")
    .addOption(
      new Option('--ip-cache <minutes>', 'how long a page remembers its IP check').choices(
        IP_CACHE_MINUTES,
      ),
    );
  withExamples(
    reportFlags(command),
    'admin settings',
    'admin settings --browser-name "Harbor Browser"',
  ).action(async () =>
    (await import('../../actions/settings')).settings(command.optsWithGlobals()),
  );
}
