import { z } from 'zod';
import { detailText, type AuditEntry, type AuditFilter } from '../core/admin';
import { toCsv } from '../core/csv';
import { UserError } from '../core/errors';
import { fold } from '../core/text';
import { Log } from '../store/logs';
import { retainedSince, type Caller } from './change';

function requireDay(typed: string | undefined): string | undefined {
  const day = typed?.trim();
  if (!day || z.iso.date().safeParse(day).success) return day;
  throw new UserError(
    `"${typed}" is not a date.`,
    'Write it as year-month-day, such as 2030-04-09. Days are in UTC.',
  );
}

/** Newest first. */
export async function readAudit(
  { store, now }: Caller,
  filter: AuditFilter = {},
): Promise<AuditEntry[]> {
  const [since, until] = [requireDay(filter.since), requireDay(filter.until)];
  const has = (text: string, part = ''): boolean => !part || fold(text).includes(fold(part));
  const entries = await new Log(store.folder, 'audit').read(
    retainedSince(await store.read(), now()),
  );
  return entries.toReversed().filter((entry) => {
    const { at, actor, action } = entry;
    return (
      has(actor, filter.actor) &&
      has(action, filter.action) &&
      has(`${actor} ${action} ${detailText(entry)}`, filter.search) &&
      (!since || at >= since) &&
      (!until || at.slice(0, 10) <= until)
    );
  });
}

export function auditCsv(entries: AuditEntry[]): string {
  return toCsv([
    ['at', 'actor', 'action', 'detail'],
    ...entries.map((entry) => [entry.at, entry.actor, entry.action, detailText(entry)]),
  ]);
}
