import path from 'node:path';
import { writeFile } from 'atomically';
import { isAdmin } from '../core/account';
import { UserError } from '../core/errors';
import { fold } from '../core/text';
import type { StoreData } from '../store/schema';
import { parseStore } from '../store/store-file';
import { change, type Caller } from './change';
import { requireWayIn } from './ip-access';
import { parseRange } from './ip-ranges';

export const MOST_BACKUP_BYTES = 100_000_000;

export function requireBackupSize(name: string, bytes: number): void {
  if (bytes > MOST_BACKUP_BYTES)
    throw new UserError(`${name} is larger than 100 MB, which is the most for a backup.`);
}

/** The whole store but its sign-ins. It has password hashes and brands' keys. */
export function backupOf(data: StoreData): StoreData {
  return { ...data, sessions: [] };
}

function faultIn({ ipAccess, users, brands }: StoreData): string | undefined {
  const twice = (names: string[]): string | undefined =>
    names.find((name, index) => names.indexOf(name) !== index);
  const range = ipAccess.entries.find((entry) => !parseRange(entry.range))?.range;
  const repeated =
    twice(users.map(({ email }) => email)) ??
    twice(brands.map(({ companyName }) => fold(companyName)));
  return range === undefined
    ? repeated && `it has ${repeated} twice`
    : `"${range}" is not an address or a range`;
}

/** Puts a backup in place of the store, and gives the file in which the old one was kept. */
export async function restoreBackup(
  caller: Caller,
  name: string,
  bytes: Uint8Array,
): Promise<string> {
  const refusal = (reason: string): UserError =>
    new UserError(
      `${name} cannot be restored: ${reason}. Nothing was changed.`,
      'A backup is made by: demoportal admin export',
    );
  const found = parseStore(bytes);
  if (found.state !== 'good') throw refusal(found.reason);
  const backup = found.data;
  for (const user of backup.users) user.email = fold(user.email);
  const fault = faultIn(backup);
  if (fault) throw refusal(fault);
  if (caller.userId && !backup.users.some(isAdmin))
    throw refusal('it has no admin, so nobody could sign in here again');
  requireWayIn(caller, backup.ipAccess, true);

  const kept = path.join(caller.store.folder, `store.before-import-${caller.now().getTime()}.json`);
  await writeFile(kept, JSON.stringify(backupOf(await caller.store.read()), null, 2), {
    mode: 0o600,
  });
  await change(
    caller,
    'backup.import',
    `${backup.users.length} users, ${backup.brands.length} brands, ${backup.links.length} links`,
    (data) => {
      // A sign-in lasts if the backup has that user with the same password.
      const hashIn = ({ users }: StoreData, id: string): string | undefined =>
        users.find((user) => user.id === id)?.password.hash;
      const sessions = data.sessions.filter(
        ({ user_id }) => hashIn(data, user_id) === hashIn(backup, user_id),
      );
      for (const key of Object.keys(data)) delete data[key];
      Object.assign(data, backup, { sessions });
    },
  );
  return kept;
}
