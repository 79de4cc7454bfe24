import type { RecordValue } from './leak';

// What became of a record's values on their way out, where a policy may mask some and leave others.

/** Quotes, colons and line breaks differ between a paste and a file, and a mask leaves no letter or digit. */
const essence = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

const isWholeIn =
  (text: string) =>
  ({ label, value }: RecordValue): boolean =>
    essence(text).includes(essence(label + value));

const labelsOf = (values: RecordValue[]): string => values.map(({ label }) => label).join(', ');

/** The evidence that a record arrived, with any of its values that did not. */
export function withMasking(evidence: string, values: RecordValue[], arrived: string): string {
  const isWhole = isWholeIn(arrived);
  const masked = values.filter((value) => !isWhole(value));
  if (masked.length === 0) return evidence;
  return `${evidence} Masked or removed on the way, ${masked.length} of its ${values.length} values: ${labelsOf(masked)}.`;
}

export function wholeSecrets(values: RecordValue[], text: string): RecordValue[] {
  return values.filter(({ secret }) => secret).filter(isWholeIn(text));
}

/** The labels of the secrets that are whole in the text, or nothing if none is. */
export function secretsIn(values: RecordValue[], text: string): string {
  return labelsOf(wholeSecrets(values, text));
}
