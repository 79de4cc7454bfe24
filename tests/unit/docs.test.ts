import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/parse';
import { VERBS } from '../../src/scenario/reference';
import { ROOT, steps } from '../support/cli';
import { PAGES } from '../support/manual';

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

test('every link in the manual leads to a file and a heading that exist', () => {
  const anchorsOf = (page) =>
    [...PAGES[page].matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = Object.entries(PAGES).flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^#)]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? path.posix.join(path.posix.dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(`${ROOT}/${target}`) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
  const listed = links.filter(({ page }) => page === 'README.md').map(({ target }) => target);
  expect(Object.keys(PAGES).filter((page) => !listed.includes(page))).toEqual(['README.md']);
});
