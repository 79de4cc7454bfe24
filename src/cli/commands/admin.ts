import { Argument, type Command } from 'commander';
import { reportFlags, withExamples } from '../flags';

const actions = (): Promise<typeof import('../actions/tiles')> => import('../actions/tiles');

function tileCommands(parent: Command): void {
  const tiles = parent.command('tiles').description("hide, show and order the dashboard's tiles");
  withExamples(tiles, 'admin tiles list', 'admin tiles hide Bank');
  const add = (usage: string, description: string, example: string): Command =>
    withExamples(
      reportFlags(tiles.command(usage).description(description)),
      `admin tiles ${example}`,
    );

  const list = add('list', 'list every tile', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));

  const hide = add(
    'hide <tile...>',
    'hide tiles, by title or id; their addresses still work',
    'hide Bank "HAR Viewer"',
  );
  hide.action(async (names: string[]) => (await actions()).hide(names, hide.optsWithGlobals()));

  const show = add('show <tile...>', 'show hidden tiles again', 'show bank');
  show.action(async (names: string[]) => (await actions()).show(names, show.optsWithGlobals()));

  const order = add(
    'order [tile...]',
    'put these tiles first in their groups',
    'order CRM Healthcare',
  );
  order.option('--clear', 'go back to the usual order');
  order.action(async (names: string[]) => (await actions()).order(names, order.optsWithGlobals()));

  const showAll = add('show-all', 'show hidden tiles too, dimmed', 'show-all off');
  showAll.addArgument(new Argument('[state]').choices(['on', 'off']).default('on'));
  showAll.action(async (state: string) =>
    (await actions()).showAll(state === 'on', showAll.optsWithGlobals()),
  );
}

export function admin(program: Command): void {
  const command = program
    .command('admin')
    .description('change settings, with the server up or down');
  tileCommands(withExamples(command, 'admin tiles hide Bank'));
}
