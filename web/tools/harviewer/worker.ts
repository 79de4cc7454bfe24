import { expose } from 'comlink';
import type { OnProgress } from '../../../src/formats/bytes';
import { openCapture } from '../../../src/formats/capture';
import { detailOf, type HarDetail } from '../../../src/formats/har/detail';
import { findingsOf, type Findings } from '../../../src/formats/har/findings';
import { readHar, type Har } from '../../../src/formats/har/read';
import { redactHar, secretsIn } from '../../../src/formats/har/redact';
import { answer, type Answer } from '../../kit/files/worker-side';

export type HarContent = Omit<Har, 'entries'> & { findings: Findings };
/** How long the search for secrets may keep a question waiting. */
const TURN_MS = 30;

let json: unknown;
let entries: Har['entries'] = [];

/** Its depth has a bound, since a file's has none. */
function holds(value: unknown, wanted: string, depth = 0): boolean {
  if (typeof value === 'string') return value.toLowerCase().includes(wanted);
  return (
    typeof value === 'object' &&
    value !== null &&
    depth < 8 &&
    Object.values(value).some((part) => holds(part, wanted, depth + 1))
  );
}

const api = {
  open: (file: File, onProgress: OnProgress): Promise<Answer<HarContent>> =>
    answer(async () => {
      const capture = await openCapture(file, 'har', onProgress);
      const har = readHar(capture);
      ({ json } = capture);
      ({ entries } = har);
      return {
        creator: har.creator,
        pages: har.pages,
        rows: har.rows,
        notes: har.notes,
        findings: findingsOf(har),
      };
    }),

  detail: (index: number): HarDetail => detailOf(entries[index] ?? {}),

  /** The entries that have this text anywhere: in a header, a cookie, a body or a message. */
  search: (text: string): Set<number> =>
    new Set(entries.flatMap((entry, index) => (holds(entry, text.toLowerCase()) ? index : []))),

  async secrets(): Promise<Map<number, string[]>> {
    const found = new Map<number, string[]>();
    let turnBegan = 0;
    for (const [index, entry] of entries.entries()) {
      if (performance.now() - turnBegan > TURN_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        turnBegan = performance.now();
      }
      const kinds = secretsIn(entry);
      if (kinds.length > 0) found.set(index, kinds);
    }
    return found;
  },

  redacted(): { file: Blob; removed: number } {
    const { text, removed } = redactHar(json);
    return { file: new Blob([text]), removed };
  },
};

export type HarWorker = typeof api;
expose(api);
