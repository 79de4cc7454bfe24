import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, startProgram, steps, workspace } from '../support/cli';

const INSTALL_MS = 600_000;

/** What a clone of the working tree would hold, as a repository of its own. */
function freshClone(space) {
  const git = (folder, ...args) =>
    execFileSync(
      'git',
      [
        '-C',
        folder,
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.test',
        '-c',
        'commit.gpgsign=false',
        ...args,
      ],
      { encoding: 'utf8' },
    );
  const clone = space.at('clone');
  for (const file of git(
    ROOT,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0')) {
    if (file && existsSync(`${ROOT}/${file}`)) cpSync(`${ROOT}/${file}`, `${clone}/${file}`);
  }
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Test'],
  ])
    git(clone, ...args);
  return clone;
}

async function npm(space, cwd, ...args) {
  // As a user's shell has it, and from the cache that the checkout's own install has filled.
  const env = Object.fromEntries(
    Object.entries(space.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD$/.test(name),
    ),
  );
  const result = await startProgram('npm', args, {
    cwd,
    env: { ...env, npm_config_prefer_offline: 'true' },
  }).ended;
  expect(result.status, result.stderr).toBe(0);
  return result;
}

async function rehearsesOnceInstalled(space, source) {
  space.write('user/package.json', '{}');
  await npm(space, space.at('user'), 'install', source);
  const { json } = await npm(
    space,
    space.at('user'),
    'exec',
    '--',
    'demoportal',
    'rehearse',
    'tour',
    '--json',
    '--port',
    '0',
  );
  expect(json.ok).toBe(true);
  for (const part of ['cli', 'web']) {
    expect(
      readFileSync(
        space.at(`user/node_modules/demoportal/dist/${part}/THIRD-PARTY-LICENSES.md`),
        'utf8',
      ),
    ).toContain('react');
  }
}

test(
  'a fresh clone starts with one command, skips what is done, and packs into a working package',
  { timeout: INSTALL_MS },
  async () => {
    const space = workspace({ 'mine.yaml': steps('open: /secdemo') });
    const clone = freshClone(space);
    const start = () =>
      npm(space, space.folder, '--prefix', clone, 'start', '--', 'mine.yaml', '--port', '0');
    expect(await start()).toMatchObject({
      stderr: expect.stringMatching(/installing[^]*building/),
      stdout: expect.stringContaining('1 step passed'),
    });
    expect((await start()).stderr).not.toContain('set-up:');

    const { stdout } = await npm(space, clone, 'pack', '--silent');
    await rehearsesOnceInstalled(space, `${clone}/${stdout.trim()}`);
  },
);

test('installed from a git URL, it rehearses the tour', { timeout: INSTALL_MS }, async () => {
  const space = workspace();
  const clone = freshClone(space);
  await rehearsesOnceInstalled(space, `git+${pathToFileURL(clone).href}`);
});
