import { readBytes } from './bytes';
import { parseCapture, type Capture, type FormatId } from './capture';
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
  const capture = parseCapture(name, await readBytes(name, file, () => undefined));
  const summarise = SUMMARISERS[capture.format];
  if (!summarise) throw new Error(`No reader for ${capture.format}`);
  return { summary: summarise(capture), capture };
}
