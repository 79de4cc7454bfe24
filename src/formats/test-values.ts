import Papa from 'papaparse';
import { UserError } from '../core/errors';
import { KINDS, VALUE_KINDS, type TestValues, type ValueKind } from '../core/test-values';
import { decodeText, fold } from '../core/text';

export const TEST_VALUE_LIMITS = { bytes: 1_000_000, eachKind: 1000, length: 200 };
const DELIMITERS = [',', ';', '\t'];
const TITLES = KINDS.map((kind) => VALUE_KINDS[kind].title).join(', ');
/** What else a sheet says about a value, as in Card type or Cardholder name. */
const ABOUT_A_VALUE =
  /\b(type|brand|name|holder|expiry|expiration|cvv|cvc|date|currency|country|network|issuer)\b/;

export function requireCsvSize(name: string, bytes: number): void {
  if (bytes > TEST_VALUE_LIMITS.bytes)
    throw new UserError(`${name} is larger than 1 MB.`, 'Keep only the test values in it.');
}

function kindOf(title: string): ValueKind | undefined {
  const words = fold(title.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.-]/g, ' '));
  return ABOUT_A_VALUE.test(words)
    ? undefined
    : KINDS.find((kind) => VALUE_KINDS[kind].columns.test(words));
}

interface Sheet {
  rows: string[][];
  heading: number;
  kinds: (ValueKind | undefined)[];
  known: number;
  broken?: number;
}

/** The column titles are the row that names the most kinds, and the last such: a title row comes before. */
function sheetOf(text: string, delimiter: string): Sheet {
  const { data: rows, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const headings = rows.slice(0, 20).map((row, heading) => {
    // A row with a long number in it is values, whatever its notes say.
    const kinds = row.some((cell) => /\d[\d -]{4,}\d/.test(cell)) ? [] : row.map(kindOf);
    return { heading, kinds, known: kinds.filter(Boolean).length };
  });
  const firstValues = rows.findIndex(
    (row, index) =>
      index > 0 &&
      (headings[index - 1]?.known ?? 0) > 0 &&
      headings[index]?.known === 0 &&
      row.some((cell, column) => headings[index - 1]?.kinds[column] && /\d/.test(cell)),
  );
  const best = headings
    .slice(0, firstValues < 0 ? undefined : firstValues)
    .reduce((a, b) => (b.known >= a.known ? b : a), {
      heading: 0,
      kinds: [],
      known: 0,
    } as (typeof headings)[number]);
  return { rows, ...best, broken: errors[0]?.row };
}

/** As a spreadsheet shows an amount: 4,000,000 or 12.0. An identifier that looks so has been changed. */
const AS_AN_AMOUNT = /^\d{1,3}([,. ]\d{3}){4,}$|^\d{1,3}(,\d{3})+$|^\d+[.,]0+$/;

function valueOf(cell: string, kind: ValueKind, place: string): string {
  // The two ways to keep leading zeros in a spreadsheet: ="007" and '007.
  const value = cell
    .trim()
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/\s+/g, ' ');
  if (/^\d([.,]\d+)?E\+\d+$/i.test(value))
    throw new UserError(
      `${place}: the spreadsheet has rounded a long number to ${value}.`,
      'Format the column as Text, type the numbers again and save.',
    );
  if (kind !== 'salary' && AS_AN_AMOUNT.test(value))
    throw new UserError(
      `${place}: the spreadsheet has written ${value} as an amount.`,
      'Format the column as Text, type the numbers again and save.',
    );
  // A dash, n/a or a unit stands where there is no value. Only a key may have no digit.
  if (!/\p{N}/u.test(value) && !(kind === 'apiKey' && value.length >= 8)) return '';
  if (value.length > TEST_VALUE_LIMITS.length || /\p{Cc}/u.test(value))
    throw new UserError(
      `${place}: a value needs 1 to ${TEST_VALUE_LIMITS.length} printable characters.`,
    );
  return value;
}

/** Reads a CSV with a column for each kind of value. Values stay text, exactly as they were typed. */
export function readTestValues(name: string, bytes: Uint8Array): TestValues {
  requireCsvSize(name, bytes.length);
  const text = decodeText(bytes, name).replace(/\r\n?/g, '\n');
  // A title row misleads the library's own guess, so each delimiter is tried on the column titles.
  const sheets = DELIMITERS.map((delimiter) => sheetOf(text, delimiter));
  const { rows, heading, kinds, known, broken } = sheets.reduce((a, b) =>
    b.known > a.known || (b.known === a.known && b.kinds.length > a.kinds.length) ? b : a,
  );
  if (known === 0)
    throw new UserError(
      `${name} has no column of test values.`,
      `Give each column one of these titles: ${TITLES}.`,
    );
  if (broken !== undefined)
    throw new UserError(
      `${name}, row ${broken + 1}: a quotation mark is out of place.`,
      'Save the file again as CSV.',
    );

  const found: Partial<Record<ValueKind, Set<string>>> = {};
  for (const [index, row] of rows.entries()) {
    if (index <= heading) continue;
    // With one column, a spreadsheet that writes semicolons leaves the comma in 52000,50 unquoted.
    const cells = kinds.length === 1 ? [row.join(',').replace(/[,;]+$/, '')] : row;
    if (cells.slice(kinds.length).some((cell) => cell.trim()))
      throw new UserError(
        `${name}, row ${index + 1} has more values than there are columns.`,
        'Put quotation marks round a value that has a comma in it.',
      );
    for (const [column, kind] of kinds.entries()) {
      const value = kind && valueOf(cells[column] ?? '', kind, `${name}, row ${index + 1}`);
      if (kind && value) (found[kind] ??= new Set()).add(value);
    }
  }
  const lists = Object.entries(found).map(([kind, values]) => [kind, [...values]] as const);
  if (lists.length === 0)
    throw new UserError(`${name} has column titles, but no values under them.`);
  if (lists.some(([, values]) => values.length > TEST_VALUE_LIMITS.eachKind))
    throw new UserError(
      `${name} has more than 1,000 values of one kind.`,
      'A demo shows a few dozen at most.',
    );
  return Object.fromEntries(lists);
}
