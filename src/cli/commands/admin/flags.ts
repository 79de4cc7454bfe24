import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/flags')> => import('../../actions/flags');

export function flags(admin: Command): void {
  const command = topic(
    admin,
    'flags',
    'switch parts of the portal off and on',
    'disable themes',
    true,
  );
  const list = command('list', 'show every flag', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));
  for (const [verb, on] of [
    ['enable', true],
    ['disable', false],
  ] as const) {
    const set = command(
      `${verb} <flag...>`,
      `switch one ${on ? 'on' : 'off'}, in open pages too`,
      `${verb} themes`,
    );
    set.action(async (words: string[]) =>
      (await actions()).set(words.join(' '), on, set.optsWithGlobals()),
    );
  }
}
