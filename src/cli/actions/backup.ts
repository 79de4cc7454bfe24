import { writeFile } from 'atomically';
import { backupOf, requireBackupSize, restoreBackup } from '../../services/backup';
import { cliCaller, type AdminFlags } from '../caller';
import { readInput } from '../input';
import { report, say } from '../output';

export async function exportTo(named: string | undefined, flags: AdminFlags): Promise<void> {
  const file = named ?? flags.out;
  const { store } = cliCaller({ ...flags, out: file });
  const text = `${JSON.stringify(backupOf(await store.read()), null, 2)}\n`;
  if (!file) return void process.stdout.write(text);
  await writeFile(file, text, { mode: 0o600 });
  say(`Wrote ${file}. It has password hashes and brands' keys, so keep it private.`);
}

export async function importFrom(file: string, flags: AdminFlags): Promise<void> {
  const kept = await restoreBackup(cliCaller(flags), file, readInput(file, requireBackupSize));
  report(flags, { success: true, kept }, `Restored ${file}. What it replaced is in ${kept}.`);
}
