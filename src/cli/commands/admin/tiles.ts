import { Argument, type Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/tiles')> => import('../../actions/tiles');

export function tiles(admin: Command): void {
  const add = topic(admin, 'tiles', "hide, show and order the dashboard's tiles", 'hide Bank');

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
