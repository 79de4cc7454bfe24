import Papa from 'papaparse';

/** Text that a spreadsheet would run as a formula is marked to stay text. */
export function toCsv(rows: unknown[][]): string {
  // The library's own pattern misses a formula that has a line break in it.
  return `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
