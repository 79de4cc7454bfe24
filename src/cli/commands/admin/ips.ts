import { Argument, type Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/ips')> => import('../../actions/ips');
const FORCE = ['--force', 'even if that leaves the list on and empty'] as const;

export function ips(admin: Command): void {
  const command = topic(admin, 'ips', 'keep the allow-list', 'allow 192.0.2.0/24 --label Office');

  const allow = command(
    'allow <range...>',
    'add addresses or CIDR ranges',
    'allow 192.0.2.0/24 2001:db8::/32 --label Office',
  ).option('--label <text>', 'whose they are');
  allow.action(async (ranges: string[]) =>
    (await actions()).allow(ranges, allow.optsWithGlobals()),
  );

  const remove = command(
    'remove <range...>',
    'take them off the list',
    'remove 192.0.2.0/24',
  ).option(...FORCE);
  remove.action(async (ranges: string[]) =>
    (await actions()).remove(ranges, remove.optsWithGlobals()),
  );

  const list = command('list', 'show the list, and recent denials', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));

  const enable = command('enable', 'let in only the addresses on the list', 'enable').option(
    ...FORCE,
  );
  enable.action(async () => (await actions()).enforce(true, enable.optsWithGlobals()));

  const disable = command('disable', 'let every address in', 'disable');
  disable.action(async () => (await actions()).enforce(false, disable.optsWithGlobals()));

  const links = command(
    'links',
    'let whoever has a live link past the list',
    'links on',
  ).addArgument(new Argument('<state>').choices(['on', 'off']));
  links.action(async (state: string) =>
    (await actions()).links(state === 'on', links.optsWithGlobals()),
  );
}
