import path from 'node:path';
import { writeFileSync } from 'atomically';
import { messageOf } from '../core/errors';
import type { ShowAccount, ShowRecord } from '../core/record';
import { htmlReport } from '../report/html';
import { junitReport } from '../report/junit';
import { dataDir } from './data-dir';
import type { ShowFlags } from './flags';
import { report, say } from './output';

export interface Played {
  record: ShowRecord;
  account: ShowAccount;
}

/** Writes what the flags ask for, after the copy that is always kept in the data folder. */
export function keepRecord(
  name: 'last-show' | 'last-rehearsal',
  played: Played[],
  flags: ShowFlags,
): void {
  const records = played.map(({ record }) => record);
  const document = { ok: records.every(({ ok }) => ok), scenarios: records };
  const html = htmlReport(played.map(({ account }) => account));
  const kept = path.join(dataDir(flags), name);
  try {
    writeFileSync(`${kept}.html`, html);
    writeFileSync(`${kept}.json`, `${JSON.stringify(document, null, 2)}\n`);
    if (!flags.report && name === 'last-show') say(`This show's report is kept in ${kept}.html`);
  } catch (error) {
    say(`The record could not be kept in the data folder: ${messageOf(error)}`);
  }
  report(flags, document, '');
  for (const [file, text] of [
    [flags.report, html],
    [flags.junit, junitReport(records)],
  ] as const) {
    if (!file) continue;
    writeFileSync(file, text);
    say(`Wrote ${file}`);
  }
}
