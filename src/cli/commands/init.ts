import type { Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

export function init(program: Command): void {
  const command = program
    .command('init')
    .description('write a commented starter scenario, and its JSON Schema')
    .argument('[file]', 'the file to write', 'scenario.yaml');
  withExamples(reportFlags(command), 'init', 'init talks/northwind.yaml').action(
    async (file: string) => (await import('../actions/init')).init(file, command.optsWithGlobals()),
  );
}
