import { expect, test } from 'vitest';
import { secretsIn, withMasking } from '../../src/core/masking';
import { asCsv, asText } from '../../web/kit/sensitive/record';

const fields = [
  { label: 'Name', value: 'Zoë "Z" Müller, Jr.' },
  { label: 'Card', value: '=4111 1111', secret: true },
  { label: 'Last four', value: '1111' },
  { label: 'Note', value: 'שלום\nagain', secret: true },
  { label: 'Plan', value: '—' },
];
const record = { title: 'A record', fileName: 'a.csv', fields };

test.each([asText, asCsv])('only a changed value counts as masked, in %o', (write) => {
  const whole = write(record, 'DEMO');
  expect(withMasking('It arrived.', fields, whole)).toBe('It arrived.');
  expect(secretsIn(fields, whole)).toBe('Card, Note');

  const masked = whole.replace('4111', '••••').replace('ü', '*');
  expect(withMasking('It arrived.', fields, masked)).toBe(
    'It arrived. Masked or removed on the way, 2 of its 5 values: Name, Card.',
  );
  expect(secretsIn(fields, masked)).toBe('Note');
});
