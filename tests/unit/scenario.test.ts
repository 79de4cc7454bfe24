import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/errors';
import { formatFault } from '../../src/scenario/fault';
import { parseScenario } from '../../src/scenario/parse';
import { steps } from '../support/cli';

function parse(text, { files = {}, variables = {}, allowedOrigins = [] } = {}) {
  const include = (file) => {
    if (file in files) return { file, text: files[file] };
    throw new UserError(`There is no file "${file}" to include.`);
  };
  return parseScenario(
    { file: 'talk.yaml', text },
    { include, allowedOrigins, variables: new Map(Object.entries(variables)) },
  );
}

function played(text, options?) {
  const { scenario, faults } = parse(text, options);
  expect(faults).toEqual([]);
  return scenario.scenes.flatMap((scene) => scene.steps.map(({ description }) => description));
}

describe('as people type it', () => {
  test.each([
    ['type: { into: Code, text: 1.10 }', 'Type "1.10" into "Code"'],
    ['type: { into: Code, text: 007 }', 'Type "007" into "Code"'],
    ['type: { into: Code, text: no }', 'Type "no" into "Code"'],
    ['type: { into: Code, text: null }', 'Type "null" into "Code"'],
    ['type: { into: Code, text: }', 'Type "" into "Code"'],
    ['caption: 2026-01-02', 'Caption: 2026-01-02'],
    ['caption: Café für Zoë  # a comment', 'Caption: Café für Zoë'],
    ['caption: Costs $${price}', 'Caption: Costs ${price}'],
    ['wait: 2 s', 'Wait 2s'],
    ['wait: 1.5 Seconds', 'Wait 1.5s'],
    ['wait: 500ms', 'Wait 0.5s'],
    ['wait: 1 min', 'Wait 60s'],
    ['press: ctrl + K', 'Press Control+k'],
    ['press: Ctrl+Shift+I', 'Press Control+Shift+I'],
    ['press: Page Down', 'Press PageDown'],
    ['press: +', 'Press +'],
    ['lab: { name: formjacking, defence: Yes }', 'Run the Formjacking lab with the fix on'],
    ['protect: { dlpEnabled: off }', 'Turn dlpEnabled off'],
    ['open: /formjacking/?x=1', 'Open Formjacking'],
    ['screenshot: shots\\one', 'Save a screenshot as shots/one.png'],
    ['reset', 'Reset the demo data'],
    ['reset:', 'Reset the demo data'],
    ['reset: null', 'Reset the demo data'],
  ])('%s', (line, description) => {
    expect(played(steps(line))).toEqual([description]);
  });

  test('JSON, indented with tabs, keeps numbers as typed', () => {
    expect(played('{\n\t"notes": null,\n\t"steps": [\n\t\t{ "caption": 1.10 }\n\t]\n}')).toEqual([
      'Caption: 1.10',
    ]);
  });

  test('anchors and merge keys work, however often they are used', () => {
    const text = steps(
      'type: &name { into: Name, text: A }',
      'type: { <<: *name, text: B }',
      ...Array(300).fill('type: *name'),
    );
    expect(played(text).slice(0, 3)).toEqual(
      ['A', 'B', 'A'].map((typed) => `Type "${typed}" into "Name"`),
    );
  });

  test('a variable is text, whatever it holds', () => {
    const anything = fc.oneof(
      fc.string({ minLength: 1 }),
      fc.constantFrom('${other}', '$&', 'a: b\n- open: /', '{ x }'),
    );
    fc.assert(
      fc.property(anything, (value) => {
        expect(played(steps('caption: ${value}'), { variables: { value } })).toEqual([
          `Caption: ${value}`,
        ]);
      }),
      { seed: 2 },
    );
  });
});

describe('faults', () => {
  test.each([
    ['clik: Save', 5, 'There is no step "clik".', 'Did you mean "click"?'],
    ['opne: /', 5, 'There is no step "opne".', 'Did you mean "open"?'],
    ['open /secdemo', 5, 'There is no step', 'open: /secdemo'],
    ['constructor: x', 5, 'There is no step', 'list steps'],
    [
      'open: /demo/healthcare/patient-serch',
      11,
      'no page',
      'Did you mean "/demo/healthcare/patient-search"?',
    ],
    [
      'open: https://example.test/',
      11,
      'outside the portal',
      '--allow-origin https://example.test',
    ],
    ['open: //example.test/', 11, 'no page', ''],
    ['open: javascript:alert(1)', 11, 'no page', ''],
    ['open: file:///etc/passwd', 11, 'no page', ''],
    ['lab: formjaking', 10, 'There is no lab "formjaking".', 'Did you mean "formjacking"?'],
    [
      'lab: { name: formjacking, defense: true }',
      31,
      '"defense" is not a key',
      'Did you mean "defence"?',
    ],
    ['attack: fishing', 13, 'no simulated attack', 'Did you mean "phishing"?'],
    ['caption: ${nobody}', 14, 'There is no variable "nobody".', '--var nobody='],
    ['caption: Step one: sign in', 14, 'needs quotes', 'Write: caption: "Step one: sign in"'],
    ['caption: Ticket #42', 21, 'starts a comment', 'quotes'],
    ['caption: *really', 14, 'anchor', 'quotes'],
    ['caption: !important', 14, 'not valid YAML', 'quotes'],
    ['caption: [draft]', 14, 'must be text', 'quotes'],
    ['type: { into: Name, text: ${who} }', 32, 'a variable needs quotes', "'${who}'"],
    ['type: { into: Name, text: Hello, world }', 38, '"world" is not a key', 'before the comma'],
    ['type: { into: Name }', 11, '"text" is missing.', 'For example: type:'],
    ['wait: 2', 11, '"2" has no unit.', 'Write 2s for seconds or 2ms'],
    ['wait: 1,5s', 11, 'not a duration', '1.5s'],
    ['wait: 11 min', 11, '10 minutes at most', 'cue'],
    ['click: { name: Save, nth: 0 }', 31, 'whole number', 'nth: 1'],
    ['click:', 11, 'needs some text', 'For example'],
    ['leak: { via: print, to: chat }', 11, 'goes to no site', 'Remove "to"'],
    ['leak: { via: pastes }', 18, 'no way to leak', 'Did you mean "paste"?'],
    ['open: personal:email', 11, 'no page', 'Did you mean "personal:mail"?'],
    ['upload: { into: A, file: ../key.pem }', 30, "from the scenario's folder", ''],
    ['press: Entr', 12, 'no key "Entr"', 'Did you mean "Enter"?'],
    ['expect: {}', 13, 'checks nothing', 'text'],
    ['expect: { outcome: exposed }', 13, 'No earlier step', 'after a lab'],
    ['screenshot: ../x.png', 17, 'inside the output folder', '--output-dir'],
    ['screenshot: /tmp/x.png', 17, 'inside the output folder', '--output-dir'],
    ['screenshot: package.json', 17, 'PNG', '.png'],
    ['{ open: /, click: Save }', 16, 'does one thing', 'its own line'],
  ])('%s', (line, column, message, hint) => {
    const { scenario, faults } = parse(steps(line));
    expect(scenario).toBeUndefined();
    expect(faults).toMatchObject([
      {
        line: 2,
        column,
        message: expect.stringContaining(message),
        hint: expect.stringContaining(hint),
      },
    ]);
  });

  test.each([
    ['```yaml\nsteps: [reset]\n```', 'Markdown code fence', '```yaml'],
    ['title:\u00a0T\nsteps: [reset]', 'non-breaking space', 'title:\u00a0T'],
    ['// saved\n{\n"title": "T",\n"steps": ["reset"]\n}', 'does not start a comment', '// saved'],
  ])('what a paste leaves behind is named: %j', (text, cause, source) => {
    const { faults } = parse(text);
    expect(faults[0]).toMatchObject({ line: 1, source, message: expect.stringContaining(cause) });
    expect(faults.filter((fault) => fault.source.includes('\n'))).toEqual([]);
  });

  test.each([
    ' // why\n "steps": ["reset"]',
    ' /* why */\n "steps": ["reset"]',
    ' "title": "T", // why\n "steps": ["reset"]',
    ' "steps": ["reset"] // why',
    ' "title": "T" /* why */,\n "steps": ["reset"]',
    ' "steps": [ // why\n "reset"]',
  ])('a comment in JSON is named, with its line: %j', (inside) => {
    expect(parse(`{\n${inside}\n}`).faults[0]).toMatchObject({
      line: 2,
      message: expect.stringContaining('does not start a comment'),
    });
  });

  test('a tab is named, with its line', () => {
    expect(parse('title: T\nsteps:\n\t- open: /\n').faults).toMatchObject([
      { line: 3, message: 'This line is indented with a tab.' },
    ]);
  });

  test('all are reported together, each with its line and a caret', () => {
    const { faults } = parse(
      `titel: T\nvars: { patient: A }\n${steps('caption: ${patinet}', 'wait: 2')}`,
    );
    expect(faults.map(({ line }) => line)).toEqual([1, 4, 5]);
    expect(formatFault(faults[1])).toBe(
      [
        'talk.yaml:4:14: There is no variable "patinet".',
        '   4 |   - caption: ${patinet}',
        '     |              ^',
        '     Did you mean "patient"?',
      ].join('\n'),
    );
  });

  test.each([
    '',
    '- open: /',
    'title: T',
    'steps:',
    'steps: []',
    'scenes:\n  - title: A',
    'scenes: [x]',
    `${steps('reset')}scenes: []`,
  ])('%j is no scenario', (text) => {
    expect(parse(text).faults).not.toEqual([]);
  });

  test('any text gives a scenario or faults, never a crash', () => {
    const pieces = [
      'steps:',
      'scenes:',
      '\n',
      '  ',
      '- ',
      'open: /',
      'type: ',
      '{',
      '}',
      '[',
      ']',
      '&a ',
      '*a',
      '<<: ',
      '"',
      '${',
      '? ',
      'vars: ',
      'x',
      '\t',
      '!!',
      ',',
      '__proto__: ',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
        const { scenario, faults } = parse(parts.join(''));
        expect(scenario === undefined).toBe(faults.length > 0);
      }),
      { seed: 3, numRuns: 3000 },
    );
  });
});

describe('includes', () => {
  test("give their steps, with the outer file's variables winning", () => {
    const files = { 'part.yaml': `vars: { a: inner, b: inner }\n${steps('caption: ${a} ${b}')}` };
    expect(played(`vars: { a: outer }\n${steps('include: part.yaml')}`, { files })).toEqual([
      'Caption: outer inner',
    ]);
  });

  test('give their scenes in a list of scenes', () => {
    const files = {
      'part.yaml': 'scenes:\n  - { title: A, steps: [reset] }\n  - { title: B, steps: [reset] }',
    };
    expect(
      parse('scenes:\n  - include: part.yaml', { files }).scenario.scenes.map(({ title }) => title),
    ).toEqual(['A', 'B']);
  });

  test('that loop are named', () => {
    const files = { 'a.yaml': steps('include: b.yaml'), 'b.yaml': steps('include: a.yaml') };
    expect(parse(steps('include: a.yaml'), { files }).faults).toMatchObject([
      {
        file: 'b.yaml',
        line: 2,
        message: expect.stringContaining('talk.yaml → a.yaml → b.yaml → a.yaml'),
      },
    ]);
  });
});

describe('limits', () => {
  const refusal = (text, options?) =>
    parse(text, options)
      .faults.map(({ message }) => message)
      .join();

  test('5,000 steps are fine, and one more is not', () => {
    expect(played(steps(...Array(5000).fill('reset')))).toHaveLength(5000);
    expect(refusal(steps(...Array(5001).fill('reset')))).toContain('5,000 steps at most');
  });

  test('includes that double at each level', () => {
    const files = Object.fromEntries(
      Array.from({ length: 19 }, (_, n) => [
        `${n}`,
        n < 18 ? steps(`include: ${n + 1}`, `include: ${n + 1}`) : steps('reset'),
      ]),
    );
    expect(refusal(steps('include: 0'), { files })).toContain('5,000 steps at most');
  });

  test('an alias explosion, an alias inside itself, and endless nesting', () => {
    const levels = Array.from(
      { length: 12 },
      (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`,
    );
    expect(refusal(`a0: &a0 [x]\n${levels.join('\n')}\nsteps: *a12`)).toContain('aliases');
    expect(refusal('steps: &all [*all]')).toContain('aliases');
    expect(refusal(`steps: ${'['.repeat(20_000)}${']'.repeat(20_000)}`)).toContain('levels deep');
  });

  test('text that a variable blows up', () => {
    expect(
      refusal(steps(`caption: ${'${a}'.repeat(2000)}`), { variables: { a: 'x'.repeat(500_000) } }),
    ).toContain('10,000 characters');
  });
});
