import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ROOT, startProgram } from './cli';

/** What a clone of the working tree would hold, as a repository of its own. */
export function freshClone(space) {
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

export async function npm(space, cwd, ...args) {
  // As a user's shell has it, and from the cache that the checkout's own install has filled.
  const env = Object.fromEntries(
    Object.entries(space.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD$/.test(name),
    ),
  );
  const result = await startProgram('npm', args, {
    cwd,
    env: {
      ...env,
      NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
      npm_config_prefer_offline: 'true',
    },
  }).ended;
  expect(result.status, result.stderr).toBe(0);
  return result;
}

export async function rehearsesOnceInstalled(space, source) {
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
