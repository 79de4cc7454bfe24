import type { Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

export function reset(program: Command): void {
  const command = program
    .command('reset')
    .description('put the demo data back to new; settings are kept');
  withExamples(reportFlags(command), 'reset').action(async () =>
    (await import('../actions/reset')).reset(command.optsWithGlobals()),
  );
}
