import type { Command } from 'commander';
import { reportFlags, scenarioFlags, withExamples } from '../flags';

export function validate(program: Command): void {
  const command = program
    .command('validate')
    .description('list every fault in scenarios, and start nothing')
    .argument('<scenario...>', 'files, or names of shipped scenarios');
  withExamples(
    reportFlags(scenarioFlags(command)),
    'validate talk.yaml',
    'validate talks/*.yaml --json',
  ).action(async (names: string[]) =>
    (await import('../actions/validate')).validate(names, command.optsWithGlobals()),
  );
}
