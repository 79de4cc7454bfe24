import type { Command } from 'commander';
import { topic } from './topic';

const actions = (): Promise<typeof import('../../actions/users')> => import('../../actions/users');
const FROM_STDIN = [
  '--password-stdin',
  'read the password from standard input instead of asking',
] as const;

export function users(admin: Command): void {
  const command = topic(admin, 'users', 'manage accounts', 'add you@example.com --admin');

  const add = command(
    'add <email>',
    'add an account; it asks for the password',
    'add you@example.com --admin',
    'add bot@example.com --password-stdin < password.txt',
  );
  add.option('--admin', 'let this user open the admin pages').option(...FROM_STDIN);
  add.action(async (email: string) => (await actions()).add(email, add.optsWithGlobals()));

  const list = command('list', 'list every account', 'list --json');
  list.action(async () => (await actions()).list(list.optsWithGlobals()));

  const remove = command(
    'remove <email>',
    'remove an account, unless it is the last admin',
    'remove bot@example.com',
  );
  remove.action(async (email: string) => (await actions()).remove(email, remove.optsWithGlobals()));

  for (const [verb, admin, about] of [
    ['promote', true, 'make a user an admin'],
    ['demote', false, 'take the admin role away, unless it is the last'],
  ] as const) {
    const role = command(`${verb} <email>`, about, `${verb} you@example.com`);
    role.action(async (email: string) =>
      (await actions()).role(email, admin, role.optsWithGlobals()),
    );
  }

  const passwd = command(
    'passwd <email>',
    'set a new password, and sign the user out',
    'passwd you@example.com',
  );
  passwd.option(...FROM_STDIN);
  passwd.action(async (email: string) => (await actions()).passwd(email, passwd.optsWithGlobals()));
}

export function sessions(admin: Command): void {
  const command = topic(admin, 'sessions', 'see and end sign-ins', 'revoke you@example.com', true);

  const list = command('list', 'list who is signed in, and who has the portal open', 'list --json');
  list.action(async () => (await actions()).listSessions(list.optsWithGlobals()));

  const revoke = command(
    'revoke <id|email>',
    "end one sign-in, or all of a user's",
    'revoke you@example.com',
  );
  revoke.action(async (which: string) => (await actions()).revoke(which, revoke.optsWithGlobals()));
}
