import Papa from 'papaparse';
import { RECORD_LABEL } from '../../../src/core/leak';

export interface RecordField {
  label: string;
  value: string;
  /** Masked until the record is revealed. */
  secret?: boolean;
}

export interface SensitiveData {
  title: string;
  fileName: string;
  fields: RecordField[];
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
  return `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
}
