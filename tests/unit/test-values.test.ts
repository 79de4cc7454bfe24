import { expect, test } from 'vitest';
import { explain } from '../../src/core/errors';
import { readTestValues } from '../../src/formats/test-values';

function read(content) {
  try {
    return readTestValues('v.csv', Buffer.from(content));
  } catch (error) {
    return explain(error);
  }
}

test.each([
  ['clean', 'Card number,MRN\n4000 1234,00712\n'],
  ['semicolons, a BOM and CRLF', '\uFEFFCard number;MRN\r\n4000 1234;00712\r\n'],
  ['tabs and old Mac line ends', 'card_number\tmrn\r4000 1234\t00712'],
  [
    'a title row that names a kind',
    'Card and record test values, 2030;\n;\nCard number;MRN\n4000 1234;00712\n;\n',
  ],
  ['cells that stand for nothing', 'Card number,MRN\n-,n/a\n4000 1234,00712\nTotal,'],
  ['a separator hint', 'sep=;\nCard number;MRN\n4000 1234;00712'],
  ['zeros kept by a formula', 'Card number,MRN\n4000 1234,"=""00712"""'],
  [
    'zeros kept by an apostrophe, and odd spaces',
    " CardNumber , M R N,MRN\n 4000\u00A01234 ,,'00712",
  ],
  [
    'other columns and repeats',
    'Cardholder name,Card type,Card number,MRN,Notes\nDana,Debit,4000 1234,00712,"a, b"\nLee,Credit,4000 1234,,a test card',
  ],
])('%s', (_name, content) => {
  expect(read(content)).toEqual({ card: ['4000 1234'], recordNumber: ['00712'] });
});

test('one column keeps a decimal comma', () => {
  expect(read('Salary\n52000,50\n')).toEqual({ salary: ['52000,50'] });
});

test.each([
  ['Card number\n4.00012E+15', 'row 2: the spreadsheet has rounded a long number'],
  ['Card number;IBAN\n4,00012E+15;', 'has rounded a long number'],
  ['Card number\n4 000 000 000 000 002', 'has written 4 000 000 000 000 002 as an amount'],
  ['MRN\n71245.0', 'as an amount'],
  [
    'Name,Town\na,b',
    'has no column of test values. Give each column one of these titles: Card number',
  ],
  ['', 'has no column of test values'],
  ['IBAN\n', 'no values under them'],
  ['Salary,MRN\n52,000,7', 'row 2 has more values than there are columns'],
  ['IBAN,MRN\n"GB1,7\nGB2,8', 'a quotation mark is out of place'],
  [Buffer.from('\uFEFFIBAN\nGB1', 'utf16le'), 'is not UTF-8 text'],
  [
    `MRN\n${Array.from({ length: 1001 }, (_, index) => index).join('\n')}`,
    'more than 1,000 values',
  ],
  ['x'.repeat(1_000_001), 'larger than 1 MB'],
])('refusal %#', (content, reason) => {
  expect(read(content)).toContain(reason);
});
