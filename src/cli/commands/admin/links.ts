import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/links')> => import('../../actions/links');

export function links(admin: Command): void {
  const command = topic(admin, 'links', 'see and revoke stored links', 'revoke 5f3a9c21');
  const list = command('list', 'list every link, with its opens', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));
  const revoke = command('revoke <id|url>', 'end a link now', 'revoke 5f3a9c21');
  revoke.action(async (which: string) => (await actions()).revoke(which, revoke.optsWithGlobals()));
}
