import { isAdmin } from '../../core/account';
import type { Visitor } from '../../core/admin';
import { count, fold } from '../../core/text';
import { listSignIns, revokeSignIns } from '../../services/sessions';
import {
  addUser,
  publicUser,
  removeUser,
  requireFreeEmail,
  requireUser,
  setAdmin,
  setPassword,
} from '../../services/users';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table, tableOr } from '../output';
import { readNewPassword, type PasswordFlags } from '../password';
import { callRunningServer } from '../portal-client';

export async function add(
  email: string,
  flags: AdminFlags & PasswordFlags & { admin?: boolean },
): Promise<void> {
  const caller = cliCaller(flags);
  const data = await caller.store.read();
  requireFreeEmail(data, email);

  const user = await addUser(caller, email, await readNewPassword(flags), flags.admin === true);
  const hint = ![...data.users, user].some(isAdmin)
    ? '\nThere is no admin yet. Make one by adding a user with --admin.'
    : '';
  report(flags, user, `Added ${user.email}${isAdmin(user) ? ', an admin' : ''}.${hint}`);
}

export async function list(flags: AdminFlags): Promise<void> {
  const users = (await cliCaller(flags).store.read()).users.map(publicUser);
  const rows = users.map((user) => [user.email, isAdmin(user) ? 'admin' : 'user']);
  report(
    flags,
    { users },
    rows.length > 0
      ? table([['EMAIL', 'ROLE'], ...rows])
      : 'There are no users. Make the first admin with: demoportal admin users add EMAIL --admin',
  );
}

export async function remove(email: string, flags: AdminFlags): Promise<void> {
  await removeUser(cliCaller(flags), email);
  report(flags, { success: true }, `Removed ${fold(email)}, with their sign-ins and favourites.`);
}

export async function passwd(typed: string, flags: AdminFlags & PasswordFlags): Promise<void> {
  const caller = cliCaller(flags);
  const { email } = requireUser(await caller.store.read(), typed);
  await setPassword(caller, email, await readNewPassword(flags));
  report(flags, { success: true }, `${email} has a new password, and is signed out everywhere.`);
}

export async function role(email: string, admin: boolean, flags: AdminFlags): Promise<void> {
  await setAdmin(cliCaller(flags), email, admin);
  report(flags, { success: true }, `${fold(email)} is now ${admin ? 'an admin' : 'a user'}.`);
}

export async function listSessions(flags: AdminFlags): Promise<void> {
  const { store, now } = cliCaller(flags);
  const sessions = listSignIns(await store.read(), now());
  // A server that does not answer has no visitors.
  const { visitors = [] } =
    (await callRunningServer<{ visitors: Visitor[] }>(store.folder, 'GET /admin/sessions').catch(
      () => undefined,
    )) ?? {};
  const parts = [
    tableOr(
      ['ID', 'EMAIL', 'SIGNED IN', 'EXPIRES'],
      sessions.map(({ id, email, signedInAt, expiresAt }) => [id, email, signedInAt, expiresAt]),
      'Nobody is signed in.',
    ),
    tableOr(
      ['VISITOR', 'BROWSER', 'PAGE', 'CUSTOMER'],
      visitors.map(({ ip, browser, page, customer }) => [ip, browser, page, customer]),
      '',
    ),
  ];
  report(flags, { sessions, visitors }, parts.filter(Boolean).join('\n\n'));
}

export async function revoke(which: string, flags: AdminFlags): Promise<void> {
  const ids = await revokeSignIns(cliCaller(flags), which);
  report(flags, { success: true, revoked: ids }, `Revoked ${count(ids.length, 'sign-in')}.`);
}
