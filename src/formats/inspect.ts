import { readBytes } from './bytes';
import { parseCapture, startsLikeJson, type Capture, type FormatId } from './capture';
import { holdsCredentials } from './certificate/contents';
import { summariseHar } from './har/summary';
import { summariseNetLog } from './netlog/summary';
import type { Summary } from './summary';
import { summariseTrace } from './trace/summary';

const SUMMARISERS: Record<FormatId, (capture: Capture) => Summary> = {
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
  return { summary: SUMMARISERS[capture.format](capture), capture };
}
