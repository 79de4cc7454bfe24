import { RECORD_PATTERN, type RecordValue } from '../../../core/leak';
import { wholeSecrets } from '../../../core/masking';

// Only a demo record ever leaves these pages. Whatever else a visitor types or chooses stays here,
// and is gone when the tab closes.

/** A request that the browser refuses is the point of the demo, not a fault. */
const ignore = (): undefined => undefined;

let values: Promise<RecordValue[] | undefined> | undefined;
let lastRemains = '';

export function post(path: string, body: BodyInit): void {
  fetch(path, { method: 'POST', body }).catch(ignore);
}

export const recordIn = (text: string): string | undefined => RECORD_PATTERN.exec(text)?.[0];

/** A policy may have cut the record out of shape. Then only its secrets tell it from a visitor's own text. */
export async function postRemains(text: string): Promise<void> {
  if (!text) return;
  values ??= fetch('values')
    .then((response) => response.json() as Promise<RecordValue[]>)
    .catch(ignore);
  const remains = wholeSecrets((await values) ?? [], text)
    .map(({ label, value }) => `${label}: ${value}`)
    .join('\n');
  if (remains && remains !== lastRemains) post('remains', remains);
  lastRemains = remains;
}
