import { appendFile } from 'node:fs/promises';
import path from 'node:path';

export interface AuditEntry {
  at: string;
  actor: string;
  action: string;
  detail?: unknown;
}

/** One JSON document a line. It is kept apart from the store, which is rewritten whole. */
export async function appendAudit(folder: string, entry: AuditEntry): Promise<void> {
  await appendFile(path.join(folder, 'audit.jsonl'), `${JSON.stringify(entry)}\n`, { mode: 0o600 });
}
