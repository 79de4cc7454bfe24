import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { UserError } from '../../core/errors';
import type { ReportFlags } from '../flags';
import { report, requireWritable } from '../output';
import { packagePath } from '../package';
import starter from './starter.yaml?raw';

const SCHEMA = 'scenario.schema.json';

export function init(file: string, flags: ReportFlags): void {
  if (existsSync(file))
    throw new UserError(
      `${file} already exists, and was left as it is.`,
      'Give another name: demoportal init FILE',
    );
  requireWritable(file);
  const asJson = (): string =>
    `${JSON.stringify({ $schema: `./${SCHEMA}`, ...(parse(starter) as object) }, null, 2)}\n`;
  writeFileSync(file, file.endsWith('.json') ? asJson() : starter, { flag: 'wx' });
  // A copy beside the scenario works offline, and travels with it.
  const schema = path.join(path.dirname(file), SCHEMA);
  copyFileSync(packagePath('dist', SCHEMA), schema);
  const name = /\s/.test(file) ? `"${file}"` : file;
  report(
    flags,
    { file, schema },
    `Wrote ${file}, and ${schema} for your editor.\nTry it: demoportal present ${name}`,
  );
}
