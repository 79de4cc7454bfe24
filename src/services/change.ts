import { appendAudit } from '../store/audit-log';
import type { StoreData } from '../store/schema';
import type { Store } from '../store/store';

/** Who is changing which store. */
export interface Caller {
  store: Pick<Store, 'folder' | 'read' | 'mutate'>;
  /** `cli`, `operator`, or a user's e-mail address. */
  actor: string;
  now: () => Date;
}

/** Every change to the store goes through here, so that none escapes the audit trail. */
export async function change(
  { store, actor, now }: Caller,
  action: string,
  detail: unknown,
  apply: (data: StoreData) => void,
): Promise<StoreData> {
  const data = await store.mutate(apply);
  await appendAudit(store.folder, { at: now().toISOString(), actor, action, detail });
  return data;
}
