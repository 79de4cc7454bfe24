import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ADMIN, isAdmin, type User } from '../core/account';
import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import type { StoreData, StoredUser } from '../store/schema';
import { change, type Caller } from './change';
import { hashPassword } from './passwords';

const emailAddress = z.email({ pattern: z.regexes.unicodeEmail }).max(254);

export function publicUser({ id, email, roles }: User): User {
  return { id, email, roles };
}

export function findUser({ users }: StoreData, email: string): StoredUser | undefined {
  return users.find((user) => user.email === fold(email));
}

export function requireUser(data: StoreData, email: string): StoredUser {
  const user = findUser(data, email);
  if (user) return user;
  throw new UserError(
    `There is no user ${email}.`,
    didYouMean(
      email,
      data.users.map((each) => each.email),
      'See them all with: demoportal admin users list',
    ),
  );
}

/** The address as it is stored, if it is one and nobody has it. */
export function requireFreeEmail(data: StoreData, typed: string): string {
  const email = fold(typed);
  if (!emailAddress.safeParse(email).success || /[<>,;:]/.test(email))
    throw new UserError(`"${typed}" is not an e-mail address.`, 'Write it as name@example.com.');
  if (findUser(data, email))
    throw new UserError(
      `${email} already has an account.`,
      `To change its password, run: demoportal admin users passwd ${email}`,
    );
  return email;
}

export async function addUser(
  caller: Caller,
  typed: string,
  password: string,
  admin: boolean,
): Promise<User> {
  const user = { id: randomUUID(), email: fold(typed), roles: admin ? [ADMIN] : [] };
  const hashed = await hashPassword(password);
  await change(caller, 'users.add', user, (data) => {
    requireFreeEmail(data, typed);
    data.users.push({ ...user, password: hashed });
  });
  return user;
}

/** Their sign-ins and favourites go with them. Their brands and links stay, for an admin to see to. */
export async function removeUser(caller: Caller, email: string): Promise<void> {
  await change(caller, 'users.remove', fold(email), (data) => {
    const user = requireUser(data, email);
    data.users = data.users.filter((each) => each !== user);
    if (isAdmin(user) && !data.users.some(isAdmin))
      throw new UserError(
        `${user.email} is the last admin, and cannot be removed.`,
        'Add another first: demoportal admin users add EMAIL --admin',
      );
    data.sessions = data.sessions.filter(({ user_id }) => user_id !== user.id);
    data.favorites = data.favorites.filter(({ user_id }) => user_id !== user.id);
  });
}

/** Signs the user out everywhere, except in the session that asked. */
export async function setPassword(
  caller: Caller,
  email: string,
  password: string,
  askingSession?: string,
): Promise<void> {
  const hashed = await hashPassword(password);
  await change(caller, 'users.passwd', fold(email), (data) => {
    const user = requireUser(data, email);
    user.password = hashed;
    data.sessions = data.sessions.filter(
      ({ id, user_id }) => user_id !== user.id || id === askingSession,
    );
  });
}

export async function setAdmin(caller: Caller, email: string, admin: boolean): Promise<void> {
  await change(caller, admin ? 'users.promote' : 'users.demote', fold(email), (data) => {
    const user = requireUser(data, email);
    const was = isAdmin(user);
    user.roles = [...user.roles.filter((role) => role !== ADMIN), ...(admin ? [ADMIN] : [])];
    if (was && !data.users.some(isAdmin))
      throw new UserError(
        `${user.email} is the last admin, and must stay one.`,
        'Make another first.',
      );
  });
}
