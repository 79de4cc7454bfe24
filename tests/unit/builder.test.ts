import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseScenario } from '../../src/scenario/parse';
import { VERBS } from '../../src/scenario/reference';
import { fields, flag, oneOf, target } from '../../src/scenario/values';
import { literal } from '../../src/scenario/variables';
import * as edits from '../../web/tools/scenario-builder/model/edits';
import { importFile } from '../../web/tools/scenario-builder/model/import';
import { readDraft } from '../../web/tools/scenario-builder/model/outline';
import { blankOf, shapeOf } from '../../web/tools/scenario-builder/model/shapes';
import { stepsUpTo, trialOf } from '../../web/tools/scenario-builder/model/trial';
import { ROOT, steps } from '../support/cli';

const imported = (content, name = 'talk.yaml') => importFile(new File([content], name));
const after = (text, ...changes) => changes.reduce(edits.edited, text);
const commentsIn = (text) => text.match(/(?<=^|\s)# .*/gm)?.toSorted() ?? [];

/** All that the command line makes of a text, but for where things stand in it. */
function played(text) {
  const { scenario, faults } = parseScenario(
    { file: 'talk.yaml', text },
    { include: (file) => ({ file, text: steps(`caption: from ${file}`) }) },
  );
  expect(faults, text).toEqual([]);
  const scenes = scenario.scenes.map((scene) => ({
    ...scene,
    steps: scene.steps.map(({ signature }) => JSON.parse(signature)),
  }));
  return { ...scenario, scenes };
}

const SAMPLES = [
  ...readdirSync(`${ROOT}/scenarios`).map((name) => `scenarios/${name}`),
  'src/cli/actions/starter.yaml',
];

test.each(SAMPLES)('%s comes in unchanged, and loses nothing when it is edited', async (file) => {
  const text = readFileSync(`${ROOT}/${file}`, 'utf8');
  expect(await imported(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toBe(text);
  const [first, elsewhere] = [0, 1].map((scene) => ({ scene, step: 0 }));
  const moved = after(text, edits.move(first, elsewhere));
  expect(moved).not.toBe(text);
  const back = after(moved, edits.move(elsewhere, first));
  expect(played(back)).toEqual(played(text));
  expect(commentsIn(back)).toEqual(commentsIn(text));
});

test('whatever is typed and however it is moved, the parser reads back the same', async () => {
  const pieces = [
    '1.10',
    '007',
    'no',
    ': ',
    ' #',
    '${x}',
    '$',
    '\n',
    '\r',
    ' ',
    '\t',
    "'",
    '"',
    '\\',
    '- ',
    '{',
    ']',
    ',',
    '*a',
    '&',
    '|',
    '---',
    'é',
    'שלום',
    '😀',
    '\u00a0',
    '\u2028',
    '\uFEFF',
    'a long run of words '.repeat(5),
  ];
  const words = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(''));
  const step = fc.oneof(
    words.map((text) => ['caption', text]),
    fc
      .tuple(words, words)
      .map(([name, text]) => ['type', { into: { name: `a${name}`, nth: '2' }, text }]),
  );
  const scenes = fc.array(
    fc.record({ notes: words, steps: fc.array(step, { minLength: 2, maxLength: 4 }) }),
    { minLength: 1, maxLength: 3 },
  );
  const escaped = (value) =>
    typeof value === 'string'
      ? literal(value)
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, escaped(each)]));

  await fc.assert(
    fc.asyncProperty(scenes, words, fc.nat(), async (wanted, value, pick) => {
      let text = after('# head\n\nscenes: []\n', edits.setVars([['v', value]]));
      for (const [scene, { notes, steps: own }] of wanted.entries()) {
        text = after(
          text,
          edits.addScene(
            '${v}.',
            own.map(([verb]) => ({ verb, args: '' })),
          ),
          edits.setText('notes', literal(notes), scene),
          ...own.map(([, args], index) => edits.setArgs({ scene, step: index }, escaped(args))),
        );
      }
      const to = pick % wanted.length;
      text = await imported(after(text, edits.move({ scene: 0, step: 1 }, { scene: to, step: 0 })));

      const expected = wanted.map(({ notes, steps: own }) => ({
        title: `${value}.`,
        notes: notes.trim(),
        steps: [...own],
      }));
      expected[to].steps.unshift(...expected[0].steps.splice(1, 1));
      expect(played(text).scenes).toEqual(expected);
      expect(readDraft(text).outline.scenes.map(({ notes }) => notes)).toEqual(
        wanted.map(({ notes }) => literal(notes)),
      );
      expect(text).toMatch(/^# head\n/);
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('comments go with their step, and outlast a change of its form', () => {
  const text = `# About it
title: Mine # named
steps:
  # first
  - click: Save  #tight
  - cue # bare
  - click:
      # inner
      role: button
      name: Go # why
  - include: part.yaml
# The end
`;
  const changed = after(
    text,
    edits.move({ scene: 0, step: 0 }, { scene: 0, step: 3 }),
    edits.setArgs({ scene: 0, step: 0 }, 'Ready?'),
    edits.setArgs({ scene: 0, step: 1 }, 'Go'),
    edits.setArgs({ scene: 0, step: 3 }, { name: 'Save', nth: '2' }),
    edits.setText('title', ''),
  );
  expect(changed).toMatch(/part\.yaml\s+# first\s+- click: \{ name: Save, nth: 2 \} # tight/);
  expect(commentsIn(changed)).toEqual(commentsIn(`${text}# tight`));
  expect(played(changed).scenes[0].steps).toEqual([
    ['cue', 'Ready?'],
    ['click', 'Go'],
    ['caption', 'from part.yaml'],
    ['click', { name: 'Save', nth: '2' }],
  ]);
});

test('an alias keeps its value when its anchor is deleted', () => {
  const text = steps(
    'type: &t { into: Code, text: 007 }',
    'type: *t',
    'type: { <<: *t, text: 1.10 }',
  );
  expect(played(after(text, edits.remove({ scene: 0, step: 0 }))).scenes[0].steps).toEqual([
    ['type', { into: 'Code', text: '007' }],
    ['type', { into: 'Code', text: '1.10' }],
  ]);
});

test('JSON becomes plain YAML that plays the same', async () => {
  const json =
    '{\n\t"title": "Caf\\u00e9: 1", "minutes": 5, "scenes": [{"include": "a.yaml"},\n{"notes": "a\\nb", "steps": ["reset", {"type": {"into": "#1", "text": 1.10}}]}]}';
  const text = await imported(json, 'talk.json');
  expect(text).toContain("- type: { into: '#1', text: 1.10 }");
  expect(played(text)).toEqual(played(json));
});

test.each([
  ['steps:\n\t- reset', 'talk.yaml:2:1: This line is indented with a tab.'],
  ['name: package', 'has no "scenes" and no "steps"'],
  ['scenes: [Opening]', 'must be a map'],
  ['steps: reset', 'must be a list'],
  ['steps: &a [*a]', 'too large once its YAML aliases are expanded'],
  [Buffer.from('title: caf\xe9', 'latin1'), 'not UTF-8'],
  [Buffer.alloc(2 ** 20 + 1, 32), '1 MB at most'],
])('a file that cannot be read is refused with the reason (%#)', async (content, reason) => {
  await expect(imported(content)).rejects.toThrow(reason);
});

test('each fault is given to the step, scene or scenario that it concerns', () => {
  const { outline, faults } = readDraft(`scenes:
  - titel: One
    steps:
      - clik: Save
      - reset
      - click:
      - type: { into: '', text: a }
  - steps: [include: lab.yaml, expect: { outcome: exposed }, wait: 5]
minutes: soon
`);
  const counts = outline.scenes.map((scene) =>
    [scene, ...scene.steps].map((each) => each.faults.length),
  );
  expect(counts).toEqual([
    [1, 1, 0, 1, 1],
    [0, 0, 0, 1],
  ]);
  expect(outline.scenes[0].steps[3].faults[0].key).toBe('into');
  expect([outline.faults, faults.length]).toEqual([[faults.at(-1)], 6]);
});

test('a form follows from any schema, and only reset has none', () => {
  const shape = shapeOf(
    fields({
      on: target,
      way: oneOf('way', ['up', 'down']),
      slow: flag.optional(),
      note: z.string(),
    }),
  );
  expect(shape.members.map((member) => member.shape().kind)).toEqual([
    'named',
    'choice',
    'flag',
    'text',
  ]);
  expect(blankOf(shape)).toEqual({ on: '', way: 'up', note: '' });
  expect(
    VERBS.filter(({ args }) => shapeOf(args).kind === 'nothing').map(({ name }) => name),
  ).toEqual(['reset']);
});

test('a try of an expected outcome plays the leak with it, which a replay would leave out', () => {
  const { outline } = readDraft(
    steps('open: /', 'leak: { via: print }', 'cue', 'expect: { outcome: exposed }', 'reset'),
  );
  const { text, from } = trialOf(outline, stepsUpTo(outline, { scene: 0, step: 3 }));
  const verbs = played(text).scenes.map((scene) => scene.steps.map(([verb]) => verb));
  expect([verbs, from]).toEqual([[['open'], ['leak', 'expect']], 1]);
});
