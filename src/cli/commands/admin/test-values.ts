import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/test-values')> =>
  import('../../actions/test-values');

export function testValues(admin: Command): void {
  const add = topic(
    admin,
    'test-values',
    "put a customer's own test values in the apps",
    'import values.csv',
  );
  add('list', 'show the values in use', 'list --json').action(async (_flags, command: Command) =>
    (await actions()).list(command.optsWithGlobals()),
  );
  add('import <file>', 'replace them with those of a CSV file', 'import values.csv').action(
    async (file: string, _flags, command: Command) =>
      (await actions()).importFrom(file, command.optsWithGlobals()),
  );
  add('clear', 'go back to the made-up values', 'clear').action(async (_flags, command: Command) =>
    (await actions()).clear(command.optsWithGlobals()),
  );
}
