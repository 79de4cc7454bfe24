import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/parse';
import { VERBS } from '../../src/scenario/reference';
import { ROOT, steps } from '../support/cli';

const faultsIn = (text) =>
  parseScenario({ file: 'example', text }, { include: (file) => ({ file, text: steps('reset') }) })
    .faults;

test('the step reference is that of the registry (update it with: npx vitest run docs -u)', async () => {
  const sections = VERBS.map(
    ({ name, summary, example }) => `## ${name}\n\n${summary}\n\n\`\`\`\n- ${example}\n\`\`\`\n`,
  );
  const intro =
    '# Steps\n\nGenerated from the step registry. [Scenarios](scenarios.md) explains targets, variables and limits.\n';
  await expect([intro, ...sections].join('\n')).toMatchFileSnapshot(`${ROOT}/docs/steps.md`);
});

test("every step's example is valid", () => {
  expect(faultsIn(steps(...VERBS.map(({ example }) => example)))).toEqual([]);
});

test('every scenario in the README and the docs is valid', () => {
  const pages = [
    'README.md',
    ...readdirSync(`${ROOT}/docs`)
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const examples = pages.flatMap((page) =>
    [...readFileSync(`${ROOT}/${page}`, 'utf8').matchAll(/```yaml\n([^]*?)```/g)].map(
      ([, text]) => text,
    ),
  );
  expect(examples.length).toBeGreaterThan(1);
  expect(examples.flatMap(faultsIn)).toEqual([]);
});
