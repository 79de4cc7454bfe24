import { MachineError, messageOf } from '../core/errors';
import { LOG_NAMES, Log } from '../store/logs';
import type { StoreData } from '../store/schema';
import type { Store } from '../store/store';

/** Who is changing which store. */
export interface Caller {
  store: Pick<Store, 'folder' | 'read' | 'mutate'>;
  /** `cli`, `operator`, or a user's e-mail address. */
  actor: string;
  now: () => Date;
  /** A user who is no admin, and so may change only what they own. */
  onlyOwn?: boolean;
  /** The signed-in user. */
  userId?: string;
  /** Where a caller on the web is, so that they cannot lock themselves out. */
  address?: string;
}

/** Every change to the store goes through here, so that none escapes the audit trail. */
export async function change(
  { store, actor, now }: Caller,
  action: string,
  detail: unknown,
  apply: (data: StoreData) => void,
): Promise<StoreData> {
  const data = await store.mutate(apply);
  await new Log(store.folder, 'audit')
    .append({ at: now().toISOString(), actor, action, detail })
    .catch((error: unknown) => {
      throw new MachineError(
        `The change was made, but the audit log could not take it: ${messageOf(error)}.`,
        'Check that the disk has room.',
      );
    });
  return data;
}

/** The first moment that the logs keep. */
export function retainedSince({ logRetentionDays }: StoreData, now: Date): Date {
  return new Date(now.getTime() - logRetentionDays * 86_400_000);
}

export async function pruneLogs(folder: string, data: StoreData, now: Date): Promise<void> {
  for (const name of LOG_NAMES) await new Log(folder, name).prune(retainedSince(data, now));
}
