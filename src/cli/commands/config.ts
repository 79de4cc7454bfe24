import type { Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

const actions = (): Promise<typeof import('../actions/config')> => import('../actions/config');

export function config(program: Command): void {
  const parent = program
    .command('config')
    .description('see and change saved preferences: browser, port');
  withExamples(parent, 'config', 'config set browser edge');
  const add = (usage: string, description: string, example: string): Command =>
    withExamples(
      reportFlags(parent.command(usage, { isDefault: usage === 'list' }).description(description)),
      `config ${example}`,
    );

  const list = add('list', 'show every preference', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));

  const get = add('get <name>', 'print one preference', 'get browser');
  get.action(async (name: string) => (await actions()).get(name, get.optsWithGlobals()));

  const set = add('set <name> <value>', 'save a preference', 'set port 4500');
  set.action(async (name: string, value: string) =>
    (await actions()).set(name, value, set.optsWithGlobals()),
  );

  const unset = add('unset <name>', 'go back to the default', 'unset browser');
  unset.action(async (name: string) => (await actions()).unset(name, unset.optsWithGlobals()));
}
