import { expect, test } from 'vitest';
import { workspace } from '../support/cli';
import { PAGES } from '../support/manual';

test('every scenario in the README and the docs passes a rehearsal', async () => {
  const examples = Object.entries(PAGES).flatMap(([page, text]) =>
    [...text.matchAll(/```yaml\n([^]*?)```/g)].map(([, body], index) => [
      `${page}.${index}.yaml`,
      body,
    ]),
  );
  expect(examples.length).toBeGreaterThan(2);
  const { status, stdout, stderr } = await workspace(Object.fromEntries(examples)).run(
    'rehearse',
    ...examples.map(([name]) => name),
    '--port',
    '0',
  );
  expect(status, stdout + stderr).toBe(0);
});
