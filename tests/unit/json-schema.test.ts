import { readFileSync, readdirSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { VERBS } from '../../src/scenario/reference';
import { ROOT, steps } from '../support/cli';

const read = (file) => readFileSync(`${ROOT}/${file}`, 'utf8');
const schema = new Ajv({ strict: false }).compile(JSON.parse(read('dist/scenario.schema.json')));
const errorsIn = (text) => (schema(parse(text)) ? [] : schema.errors);

test.each([
  ...readdirSync(`${ROOT}/scenarios`).map((name) => `scenarios/${name}`),
  'src/cli/actions/starter.yaml',
])('accepts %s', (file) => {
  expect(errorsIn(read(file))).toEqual([]);
});

test.each([
  ...VERBS.map(({ example }) => example),
  'type: { into: A, text: 007 }',
  'click: { name: A, nth: 2 }',
])('accepts %s', (line) => {
  expect(errorsIn(steps(line))).toEqual([]);
});

test.each(['clik: Save', 'type: { into: A }', 'lab: nothing', 'wait: 2', '{ open: /, click: A }'])(
  'rejects %s',
  (line) => {
    expect(errorsIn(steps(line))).not.toEqual([]);
  },
);
