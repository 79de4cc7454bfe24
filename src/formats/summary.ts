import { readBytes } from './bytes';
import { parseCapture, startsLikeJson, type Capture, type FormatId } from './capture';
import { holdsCredentials } from './certificate/contents';
import { summariseHar } from './har/summary';
import { summariseNetLog } from './netlog/summary';
import { summariseTrace } from './trace/summary';

/** What `inspect` says of a file: as JSON, and as labelled lines. */
export interface Summary {
  json: { format: string; notes: string[] } & Record<string, unknown>;
  lines: [label: string, text: string][];
}

const SUMMARISERS: Partial<Record<FormatId, (capture: Capture) => Summary>> = {
  har: summariseHar,
  netlog: summariseNetLog,
  trace: summariseTrace,
};

export async function inspectFile(
  name: string,
  file: Blob,
): Promise<{ summary: Summary; capture?: Capture }> {
  const read = await readBytes(name, file, () => undefined);
  if (!startsLikeJson(read.bytes) && holdsCredentials(read.bytes)) {
    // Its library is slow to load.
    const { summariseCertificates } = await import('./certificate/summary');
    return { summary: await summariseCertificates(name, read) };
  }
  const capture = parseCapture(name, read);
  const summarise = SUMMARISERS[capture.format];
  if (!summarise) throw new Error(`No reader for ${capture.format}`);
  return { summary: summarise(capture), capture };
}
