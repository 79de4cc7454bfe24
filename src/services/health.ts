import { stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { isAdmin } from '../core/account';
import type { HealthCheck } from '../core/admin';
import { messageOf } from '../core/errors';
import { count } from '../core/text';
import { size } from '../core/units';
import { LOG_NAMES, Log } from '../store/logs';
import type { Caller } from './change';

const LEAST_FREE_BYTES = 100_000_000;

export function healthOf({ store }: Caller): Promise<HealthCheck[]> {
  const checks: Record<string, () => Promise<[ok: boolean, detail: string]>> = {
    async Store() {
      const { version } = await store.read();
      const file = await stat(path.join(store.folder, 'store.json')).catch(() => undefined);
      return [true, `Format ${version}, ${size(file?.size ?? 0)}`];
    },
    async Admins() {
      const { length } = (await store.read()).users.filter(isAdmin);
      return [length > 0, length > 0 ? count(length, 'admin') : 'Nobody can open the admin pages'];
    },
    async Logs() {
      const logs = LOG_NAMES.map((name) => new Log(store.folder, name));
      await Promise.all(logs.map((log) => log.requireWritable()));
      const sizes = await Promise.all(logs.map((log) => log.bytes()));
      return [
        true,
        LOG_NAMES.map((name, index) => `${name} ${size(sizes[index] ?? 0)}`).join(', '),
      ];
    },
    async Disk() {
      const { bavail, bsize } = await statfs(store.folder);
      return [bavail * bsize >= LEAST_FREE_BYTES, `${size(bavail * bsize)} free`];
    },
  };
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      const [ok, detail] = await check().catch(
        (error: unknown) => [false, messageOf(error)] as const,
      );
      return { name, ok, detail };
    }),
  );
}
