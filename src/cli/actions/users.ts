import { isAdmin } from '../../core/account';
import { UserError } from '../../core/errors';
import { count, fold } from '../../core/text';
import { endSessions, liveSessions } from '../../services/sessions';
import {
  addUser,
  publicUser,
  removeUser,
  requireFreeEmail,
  requireUser,
  setPassword,
} from '../../services/users';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table } from '../output';
import { readNewPassword, type PasswordFlags } from '../password';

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

async function signIns(
  flags: AdminFlags,
): Promise<{ id: string; email: string; signedInAt: string; expiresAt: string }[]> {
  const data = await cliCaller(flags).store.read();
  return liveSessions(data, new Date()).map(({ id, user_id, signedInAt, expiresAt }) => ({
    id,
    email: data.users.find((user) => user.id === user_id)?.email ?? '',
    signedInAt,
    expiresAt,
  }));
}

export async function listSessions(flags: AdminFlags): Promise<void> {
  const sessions = await signIns(flags);
  const rows = sessions.map((session) => Object.values(session));
  report(
    flags,
    { sessions },
    rows.length > 0
      ? table([['ID', 'EMAIL', 'SIGNED IN', 'EXPIRES'], ...rows])
      : 'Nobody is signed in.',
  );
}

export async function revoke(which: string, flags: AdminFlags): Promise<void> {
  const ids = (await signIns(flags))
    .filter(({ id, email }) => [id, email].includes(fold(which)))
    .map(({ id }) => id);
  if (ids.length === 0)
    throw new UserError(
      `No sign-in has the id or e-mail address ${which}.`,
      'See them all with: demoportal admin sessions list',
    );
  await endSessions(cliCaller(flags), ids);
  report(flags, { success: true, revoked: ids }, `Revoked ${count(ids.length, 'sign-in')}.`);
}
