import { Argument, type Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

export function list(program: Command): void {
  const command = program
    .command('list')
    .description('show what there is to open, run and write')
    .addArgument(
      new Argument('[kind]', 'just one kind').choices([
        'apps',
        'labs',
        'tools',
        'scenarios',
        'steps',
      ]),
    );
  withExamples(reportFlags(command), 'list', 'list steps', 'list labs --json').action(
    async (kind?: string) =>
      (await import('../actions/list')).list(kind, command.optsWithGlobals()),
  );
}
