import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STEPS } from '../../src/scenario/steps';
import { steps, workspace } from '../support/cli';
import { rehearseGuided } from '../support/person';
import { CHART, RECORD } from '../support/talks';

const SEARCH = 'open: /demo/healthcare/patient-search';

const WORKING = {
  'the clipboard, between two tabs': [
    `open: ${CHART}`,
    'copy: Patient record',
    'open: personal:chat',
    'paste: Message',
    'press: Enter',
    'expect: { path: "personal:chat", text: "Social Security number: 666-41-7302" }',
    'click: Mail',
    'type: { into: Message, text: Hello there }',
    'click: Send',
    'expect: { text: Hello there }',
    'open: /',
    'expect: { text: Demo Time }',
  ],
  'the clipboard, into a toy frame': [
    'lab: xss-reflected',
    'copy: Popular with our readers',
    'paste: Search the shop',
    'press: Enter',
    'expect: { text: Results for “Popular with }',
  ],
  files: [
    `open: ${CHART}`,
    'download: Export CSV',
    'screenshot: page',
    'open: personal:files',
    'upload: { into: Choose a file, file: my list.txt }',
    'click: Share',
    'expect: { text: 4 bytes }',
  ],
  'a key that only a keyboard can press': [
    SEARCH,
    'type: { into: Search patients, text: qq }',
    'press: Backspace',
    'expect: { text: Quigley }',
  ],
  verdicts: [
    `open: ${CHART}`,
    'appearance: dark',
    'leak: { via: paste }',
    'expect: { outcome: exposed, text: Maria Alvarez }',
    'cue: Go on',
    'protect: { dlpEnabled: false }',
    'attack: data-exfiltration',
    'expect: { outcome: exposed }',
    'lab: clickjacking',
    'expect: { outcome: exposed }',
  ],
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
  'a name that the sidebar repeats, on a page that has only just been opened': [
    'open: /secdemo',
    'open: /',
    'click: Session Attacks',
    'expect: { text: Another site submits a form as you }',
  ],
  'inside a toy frame': [
    'lab: xss-reflected',
    'type: { into: Search the shop, text: owls }',
    'click: { role: button, name: Search }',
    'expect: { text: Results for “owls” }',
  ],
  looks: [
    'theme: sonic',
    'highlight: { css: "html[data-theme=sonic] h1" }',
    'language: de',
    'click: Angriffslabore',
    'expect: { path: /secdemo, text: Demo starten }',
    'reset',
    'expect: { text: Launch Demo }',
  ],
  'the command palette': [
    'press: Mod+K',
    'type: { into: Command palette, text: chart }',
    'click: { role: option, name: Chart Review }',
    `expect: { path: ${CHART} }`,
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
  'a screen that is opened again keeps its tab, until a reset': [
    'open: /demo/bank',
    'click: { role: button, name: Cards, within: Banking }',
    'open: /',
    'open: /demo/bank',
    'expect: { text: Your cards }',
    'reset',
    'expect: { text: Welcome back }',
  ],
  'a caption, which is not page text': [
    'caption: Only for the room',
    'expect: { noText: Only for the room }',
  ],
};

const FAILING = [
  [['leak: { via: paste }'], /\/ has no sensitive record/],
  [['upload: { into: Attach, file: gone.txt }'], /There is no file gone.txt/],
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

const STAGES = {
  Playwright: (space, files) => space.run('rehearse', ...files, '--json', '--port', '0'),
  guided: (space, files) => rehearseGuided(space, [...files, '--guided']),
};

describe.each(Object.keys(STAGES))('on the %s stage', (stage) => {
  async function rehearseAll(scripts) {
    const files = Object.fromEntries(
      scripts.map((lines, index) => [`${index}.yaml`, steps(...lines)]),
    );
    const space = workspace({ ...files, 'my list.txt': 'eggs' });
    const { json } = await STAGES[stage](space, Object.keys(files));
    const trouble = ({ steps }) =>
      steps
        .filter(({ status }) => status !== 'passed')
        .map(({ error, status }) => error ?? status)
        .join();
    return {
      space,
      troubles: json.scenarios.map(trouble),
      verdicts: json.scenarios.flatMap(({ verdicts }) => verdicts),
    };
  }

  test('every step does what it says', async () => {
    const { space, troubles, verdicts } = await rehearseAll(Object.values(WORKING));
    const names = Object.keys(WORKING);
    expect(troubles.map((trouble, index) => [names[index], trouble])).toEqual(
      names.map((name) => [name, '']),
    );
    expect(verdicts.filter(({ basis }) => basis === 'confirmed')).toEqual([]);
    expect(readFileSync(space.at('page.png')).subarray(1, 4).toString()).toBe('PNG');
    if (stage === 'Playwright')
      expect(readFileSync(space.at('downloads/patient-10482913.csv'), 'utf8')).toContain(
        '666-41-7302',
      );
  });

  test('a step that fails says why', async () => {
    const { troubles } = await rehearseAll(FAILING.map(([lines]) => lines));
    expect(troubles).toEqual(FAILING.map(([, message]) => expect.stringMatching(message)));
  });
});

test('that suite has every step in it', () => {
  const used = new Set(
    Object.values(WORKING).flatMap((lines) => lines.map((line) => line.split(':')[0])),
  );
  expect([...STEPS.keys()].filter((verb) => !used.has(verb))).toEqual([]);
});
