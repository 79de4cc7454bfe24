import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';

const CLEAN = `title: Café\n${steps('caption: Zoë 1.10', 'wait: 2s')}`;

test('files as people save them give the same result as a clean one', async () => {
  const files = {
    'clean.yaml': CLEAN,
    'bom.yaml': `\uFEFF${CLEAN}`,
    'crlf.yaml': CLEAN.replaceAll('\n', '\r\n'),
    'My Talks/é.yml': CLEAN.replace('2s', '2 s'),
    'talk.json': `\uFEFF${JSON.stringify({ title: 'Café', steps: [{ caption: 'Zoë 1.10' }, { wait: '2s' }] }, null, '\t')}`,
  };
  const { status, json } = await workspace(files).run('validate', ...Object.keys(files), '--json');
  expect(status).toBe(0);
  for (const { scenes } of json.scenarios)
    expect(scenes).toEqual([{ title: 'Café', notes: '', steps: ['Caption: Zoë 1.10', 'Wait 2s'] }]);
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 'is not UTF-8 text'],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1'), 'is not UTF-8 text'],
  ['over 1 MB', `${CLEAN}# ${'x'.repeat(1024 * 1024)}`, '1 MB at most'],
])('%s is refused with the cause', async (_name, content, cause) => {
  const { status, stderr } = await workspace({ 'talk.yaml': content }).run('validate', 'talk.yaml');
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('every file is checked, even after one that is missing', async () => {
  const { status, stderr, json } = await workspace({ 'a.yaml': steps('clik: A') }).run(
    'validate',
    'tuor',
    'a.yaml',
    'tour',
    '--json',
  );
  expect(status).toBe(2);
  expect(json.scenarios.map(({ ok }) => ok)).toEqual([false, false, true]);
  expect(stderr).toContain('Did you mean "tour"?');
  expect(stderr).toContain('a.yaml:2:5: There is no step "clik".');
});

test.each(['present', 'rehearse'])(
  '%s starts nothing for a scenario with a late fault',
  async (command) => {
    const space = workspace({ 'a.yaml': steps('screenshot: first', 'open: /nowhere') });
    const { status, stdout, stderr } = await space.run(command, 'a.yaml');
    expect([status, stdout, existsSync(space.data), existsSync(space.at('first.png'))]).toEqual([
      2,
      '',
      false,
      false,
    ]);
    expect(stderr).toContain('a.yaml:3:11');
  },
);

test("includes stay under the scenario's folder, links and all", async () => {
  const space = workspace({
    'secret.yaml': steps('reset'),
    'talk/parts/a.yaml': steps('include: ../b.yaml'),
    'talk/b.yaml': steps('reset'),
    'talk/good.yaml': steps('include: parts\\a.yaml'),
    'talk/bad.yaml': steps(
      'include: ../secret.yaml',
      'include: link.yaml',
      'include: c.yaml',
      'include: ./bad.yaml',
    ),
  });
  symlinkSync(space.at('secret.yaml'), space.at('talk/link.yaml'));
  const [good, bad] = (await space.run('validate', 'talk/good.yaml', 'talk/bad.yaml', '--json'))
    .json.scenarios;
  expect(good.ok).toBe(true);
  expect(bad.faults.map(({ message }) => /outside|no file|loop/.exec(message)[0])).toEqual([
    'outside',
    'outside',
    'no file',
    'loop',
  ]);
});

test('a mistyped --var or --from is refused', async () => {
  const space = workspace();
  expect(await space.run('validate', 'tour', '--var', 'patinet=X')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "patient"?'),
  });
  expect(await space.run('present', '--from', 'Welcom')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "Welcome"?'),
  });
});

test("a file's control characters never reach the terminal", async () => {
  const { stderr } = await workspace({ 'a.yaml': steps('open: "/\\e[2J"') }).run(
    'validate',
    'a.yaml',
  );
  expect(stderr).toContain('no page');
  expect(stderr).not.toContain('\x1b');
});

test('init writes a scenario that passes, names a schema that exists, and overwrites nothing', async () => {
  const space = workspace();
  expect((await space.run('init')).status).toBe(0);
  const starter = readFileSync(space.at('scenario.yaml'), 'utf8');
  expect(existsSync(space.at(/\$schema=(\S+)/.exec(starter)[1]))).toBe(true);
  expect((await space.rehearse(starter)).ok).toBe(true);

  space.write('scenario.yaml', 'mine');
  expect((await space.run('init')).status).toBe(2);
  expect(readFileSync(space.at('scenario.yaml'), 'utf8')).toBe('mine');
  await space.run('init', 'new folder/talk.json');
  expect((await space.run('validate', 'new folder/talk.json')).status).toBe(0);
});
