import { writeFileSync } from 'node:fs';
import { UserError } from '../../core/errors';
import { count } from '../../core/text';
import { requireCaptureSize } from '../../formats/bytes';
import { redactHar } from '../../formats/har/redact';
import { inspectFile } from '../../formats/inspect';
import type { ReportFlags } from '../flags';
import { readInput } from '../input';
import { report, requireSeparateOutputs, requireWritable, say, table } from '../output';

export async function inspect(
  file: string,
  flags: ReportFlags & { redact?: string },
): Promise<void> {
  const outputs = [flags.redact, flags.out];
  outputs.forEach(requireWritable);
  requireSeparateOutputs(outputs, [file]);
  const bytes = readInput(file, requireCaptureSize) as Uint8Array<ArrayBuffer>;
  const {
    summary: { json, lines },
    capture,
  } = await inspectFile(file, new Blob([bytes]));
  if (flags.redact !== undefined) {
    if (capture?.format !== 'har')
      throw new UserError(`--redact is for HAR files, and ${file} is a ${json.format} file.`);
    const { text, removed } = redactHar(capture.json);
    writeFileSync(flags.redact, text);
    say(
      `Wrote ${flags.redact}, without ${count(removed, 'secret')}. Names, addresses and other personal data are still in it.`,
    );
  }
  // A line break in a file's text must not pass for a line of ours.
  const rows = [...lines, ...json.notes.map((note) => ['Note', note])].map((row) =>
    row.map((cell) => cell.replace(/\s+/g, ' ')),
  );
  report(flags, json, table(rows));
}
