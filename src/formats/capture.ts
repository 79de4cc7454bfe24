import { UserError, messageOf } from '../core/errors';
import { readBytes, type OnProgress } from './bytes';
import { closeCutOff } from './cut-off';
import { isLoose, listIn, objectIn } from './loose';

interface Format {
  name: string;
  tool: string;
  /** Whether this JSON is of the format. */
  claims: (json: unknown) => boolean;
}

const hasEvents = (list: unknown): boolean =>
  listIn(list)
    .slice(0, 100)
    .some((event) => 'ph' in objectIn(event));

const FORMATS = {
  har: {
    name: 'a HAR file',
    tool: 'HAR Viewer',
    claims: (json) =>
      ['entries', 'creator', 'version'].some((key) => key in objectIn(objectIn(json).log)),
  },
  netlog: {
    name: 'a NetLog',
    tool: 'NetLog Viewer',
    claims: (json) => isLoose(objectIn(json).constants),
  },
  trace: {
    name: 'a trace',
    tool: 'Trace Viewer',
    claims: (json) => Array.isArray(objectIn(json).traceEvents) || hasEvents(json),
  },
} satisfies Record<string, Format>;
export type FormatId = keyof typeof FORMATS;

/** By their first bytes, read as Latin-1. */
const OTHER_FILES: [RegExp, string][] = [
  [/^\s*$/, 'empty'],
  [/^(\xff\xfe|\xfe\xff)/, 'UTF-16 text. Save it again with the encoding UTF-8'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive. Unpack it, and open the file inside'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^(\xd4\xc3\xb2\xa1|\xa1\xb2\xc3\xd4|\n\r\r\n)/, 'a packet capture'],
  [/^(\xef\xbb\xbf)?\s*</, 'a web page or XML'],
  [/-----BEGIN |^0[\x80-\x84]/, 'a certificate or a key. Open it in the TLS Analyzer'],
  [/^\n[^]*[^\P{Cc}\s]/u, "binary, as Perfetto's traces are. Convert it to JSON first"],
];

export interface Capture {
  format: FormatId;
  json: unknown;
  gzip: boolean;
  /** It ends early, and `json` has the records that were whole. */
  truncated: boolean;
}

export const startsLikeJson = (bytes: Uint8Array): boolean =>
  /^\s*[[{]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));

function parse(name: string, text: string): Pick<Capture, 'json' | 'truncated'> {
  try {
    return { json: JSON.parse(text), truncated: false };
  } catch (error) {
    try {
      return { json: JSON.parse(closeCutOff(text) ?? ''), truncated: true };
    } catch {
      throw new UserError(
        `${name} is not valid JSON: ${messageOf(error).slice(0, 200)}`,
        'Export it again, and do not edit it.',
      );
    }
  }
}

export function parseCapture(
  name: string,
  { bytes, gzip, cutOff }: Awaited<ReturnType<typeof readBytes>>,
  wanted?: FormatId,
): Capture {
  const not = wanted ? FORMATS[wanted].name : 'a HAR file, a trace, a NetLog or a certificate';
  const refusal = (what: string): UserError =>
    new UserError(`${name} is not ${not}: it is ${what}.`);
  if (!startsLikeJson(bytes)) {
    const start = String.fromCharCode(...bytes.subarray(0, 2000));
    throw refusal(OTHER_FILES.find(([pattern]) => pattern.test(start))?.[1] ?? 'not JSON');
  }
  // One bad byte in a body, or a character that was cut in two, is no reason to refuse a capture.
  const { json, truncated } = parse(name, new TextDecoder().decode(bytes));
  const format = (Object.keys(FORMATS) as FormatId[]).find((id) => FORMATS[id].claims(json));
  if (!format)
    throw refusal(truncated ? 'JSON that is cut off before its first record' : 'some other JSON');
  if (wanted && format !== wanted)
    throw refusal(`${FORMATS[format].name}. Open it in the ${FORMATS[format].tool}`);
  return { format, json, gzip, truncated: truncated || cutOff };
}

/** What a file is, for a tool that reads no captures. */
export function kindOfFile(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 2000));
  if (!startsLikeJson(bytes)) return OTHER_FILES.find(([pattern]) => pattern.test(start))?.[1];
  try {
    const { name, tool } = FORMATS[parseCapture('', { bytes, gzip: false, cutOff: false }).format];
    return `${name}. Open it in the ${tool}`;
  } catch {
    return undefined;
  }
}

export async function openCapture(
  file: File,
  wanted: FormatId,
  onProgress: OnProgress = () => undefined,
): Promise<Capture> {
  return parseCapture(file.name, await readBytes(file.name, file, onProgress), wanted);
}

export const CUT_OFF_NOTE = 'The file is cut off. All that was whole before the cut is shown.';
