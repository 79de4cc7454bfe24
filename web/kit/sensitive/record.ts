import { toCsv } from '../../../src/core/csv';
import { RECORD_LABEL, type RecordValue } from '../../../src/core/leak';
import type { ValueKind } from '../../../src/core/test-values';

export interface RecordField extends RecordValue {
  /** Lets a customer's own test value of that kind take its place. */
  kind?: ValueKind;
}

export interface SensitiveData {
  title: string;
  fileName: string;
  fields: RecordField[];
}

/** All but the last four characters, which would give away most of a salary. */
export function masked(value: string, kind?: ValueKind): string {
  return value.replace(kind === 'salary' ? /\d/g : /\w(?=(\W*\w){4})/g, '•');
}

const heading = (title: string): string => `${title} (made-up demo data)`;

/** The whole record with its labels, since some scanners skip a paste of under 100 bytes. */
export function asText({ title, fields }: SensitiveData, reference: string): string {
  const lines = fields.map(({ label, value }) => `${label}: ${value}`);
  return [`${RECORD_LABEL}: ${heading(title)}`, ...lines, `Reference: ${reference}`].join('\n');
}

export function asCsv({ title, fields }: SensitiveData, reference: string): string {
  const rows = [
    [RECORD_LABEL, heading(title)],
    ...fields.map(({ label, value }) => [label, value]),
    ['Reference', reference],
  ];
  return toCsv(rows);
}
