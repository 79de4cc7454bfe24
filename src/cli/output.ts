import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { UserError } from '../core/errors';
import { printable } from '../core/text';
import { fileFault } from '../show/file-faults';
import type { ReportFlags } from './flags';

/** For the person, wherever stdout is going. */
export function say(message: string): void {
  console.error(printable(message));
}

/** Where text for people goes: stdout, unless that is kept for JSON. */
export function textStream(flags: ReportFlags): NodeJS.WriteStream {
  return flags.json && !flags.out ? process.stderr : process.stdout;
}

function tryWriting(name: string, hint: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    throw fileFault(`${name} cannot be written`, error, hint);
  }
}

/** Makes and removes a real entry: permissions alone say nothing of a read-only disk, or of root. */
function probeFolder(folder: string): void {
  // Node's recursive mkdir never returns in some special file systems.
  if (!existsSync(folder)) {
    probeFolder(path.dirname(folder));
    mkdirSync(folder);
  }
  rmdirSync(mkdtempSync(path.join(folder, '.demoportal-')));
}

/** Checked before the work starts, so that its result is not lost afterwards. */
export function requireWritable(file: string | undefined): void {
  if (file === undefined) return;
  tryWriting(file, 'Choose another place for it.', () => {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory())
      throw new UserError(`${file} is a folder.`, 'Give the name of a file to write.');
    if (found) accessSync(file, constants.W_OK);
    else probeFolder(path.dirname(path.resolve(file)));
  });
}

/** One name for a file that links lead to, or that is spelt in another case on a disk that ignores case. */
function trueName(file: string): string {
  const isFile = existsSync(file) && statSync(file).isFile();
  return isFile ? realpathSync.native(file) : path.resolve(file);
}

/** No output may overwrite an input, or another output. */
export function requireSeparateOutputs(outputs: (string | undefined)[], inputs: string[]): void {
  const taken = inputs.map(trueName);
  for (const file of outputs.filter((each) => each !== undefined)) {
    if (taken.includes(trueName(file)))
      throw new UserError(
        `${file} is named twice, and would be overwritten.`,
        'Give each output a file of its own.',
      );
    taken.push(trueName(file));
    requireWritable(file);
  }
}

export function requireWritableFolder(
  folder: string,
  hint = 'Choose another with --output-dir.',
): void {
  tryWriting(`The output folder ${folder}`, hint, () => probeFolder(path.resolve(folder)));
}

export function report(flags: ReportFlags, document: unknown, text: string): void {
  const json = `${JSON.stringify(document, null, 2)}\n`;
  if (flags.out) {
    requireWritable(flags.out);
    writeFileSync(flags.out, json);
    say(`Wrote ${flags.out}`);
  } else {
    process.stdout.write(flags.json ? json : text && `${printable(text)}\n`);
  }
}

export function table(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function tableOr(titles: string[], rows: string[][], none: string): string {
  return rows.length > 0 ? table([titles, ...rows]) : none;
}
