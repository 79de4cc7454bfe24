import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { RECORD } from '../support/talks';

const SEARCH = 'open: /demo/healthcare/patient-search';

const WORKING = {
  'targets by name, role, place and number': [
    'click: { role: button, name: Launch Demo, within: Healthcare }',
    'expect: { path: /demo/healthcare, text: 1 waiting }',
    'click: { name: check in, nth: 3 }',
    'click: { name: Check in, within: Gutiérrez }',
    'expect: { text: 3 waiting }',
    'click: { css: "nav a[href$=search]" }',
    'expect: { path: /demo/healthcare/patient-search }',
  ],
  'typing, choosing and pressing': [
    SEARCH,
    'type: { into: Search patients, text: 007 }',
    'expect: { text: No patients match “007” }',
    'type: { into: "Name, MRN", text: "Gutie\\u0301rrez" }',
    'expect: { text: 1 of 40 }',
    'type: { into: Search patients, text: "" }',
    'select: { in: Department, option: cardiology }',
    'expect: { noText: Alvarez, text: Lindqvist }',
    'select: { in: Department, option: All departments }',
    'type: { into: Search patients, text: okafor }',
    'press: Enter',
    'expect: { path: /demo/healthcare/chart-review, text: Okafor }',
  ],
  'scrolling, pointing and waiting': [
    'scroll: AI & LLM Security',
    'click: Web Vulnerabilities',
    'hover: Reflected XSS',
    'highlight: Reflected XSS',
    'press: PageUp',
    'click: Reflected XSS',
    'wait: { text: Run attack }',
    'wait: 10 ms',
    'open: /?attack=phishing&auto=true&delay=200',
    'wait: { text: Phishing attempt detected and blocked }',
    'expect: { path: "/?attack=phishing" }',
  ],
  'inside a toy frame': [
    'lab: xss-reflected',
    'type: { into: Search the shop, text: owls }',
    'click: { role: button, name: Search }',
    'expect: { text: Results for “owls” }',
  ],
  'a reset': [
    `open: ${RECORD}`,
    'click: Edit',
    'type: { into: Assessment, text: Zebra }',
    'click: Save',
    'click: Chart Review',
    'expect: { text: Zebra }',
    'reset',
    'expect: { noText: Zebra, text: Diabetes follow-up }',
  ],
  'a caption, which is not page text': [
    'caption: Only for the room',
    'expect: { noText: Only for the room }',
  ],
};

const FAILING = [
  [
    ['click: Launch Demo'],
    /"Launch Demo" matches \d+ things: \(1\) button "Launch Demo" in "Healthcare"; \(2\) button "Launch Demo" in "Finance Terminal".*role, within or nth/,
  ],
  [
    [SEARCH, 'type: { into: Serch patients, text: A }'],
    /No text field matches "Serch patients"\. Did you mean "Search patients"\?/,
  ],
  [
    [SEARCH, 'select: { in: Department, option: Cardiolgy }'],
    /has no option "Cardiolgy"\. Did you mean "Cardiology"\?/,
  ],
  [[`open: ${RECORD}`, 'click: Edit', 'click: Edit'], /"Edit" is disabled/],
  [['expect: { path: /secdemo }'], /Expected to be on \/secdemo, but the page is \//],
  [['expect: { text: Zebra }'], /Expected the text "Zebra"/],
  [['expect: { noText: Healthcare }'], /Expected no text "Healthcare"/],
];

async function rehearseAll(scripts) {
  const files = Object.fromEntries(
    scripts.map((lines, index) => [`${index}.yaml`, steps(...lines)]),
  );
  const { json } = await workspace(files).run(
    'rehearse',
    ...Object.keys(files),
    '--json',
    '--port',
    '0',
  );
  return json.scenarios.map((scenario) =>
    scenario.steps.flatMap(({ error }) => error ?? []).join(),
  );
}

test('every step does what it says', async () => {
  const errors = await rehearseAll(Object.values(WORKING));
  const named = (values) =>
    Object.fromEntries(Object.keys(WORKING).map((name, index) => [name, values[index] ?? '']));
  expect(errors).toHaveLength(Object.keys(WORKING).length);
  expect(named(errors)).toEqual(named([]));
});

test('a step that fails says why', async () => {
  expect(await rehearseAll(FAILING.map(([lines]) => lines))).toEqual(
    FAILING.map(([, message]) => expect.stringMatching(message)),
  );
});
