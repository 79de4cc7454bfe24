import { readFileSync, readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { BROWSER, browserWith } from '../support/browser';
import { workspace } from '../support/cli';
import { otherServer } from '../support/http';

test('every command has examples in its help', async () => {
  const space = workspace();
  const visit = async (words) => {
    const { status, stdout } = await space.run(...words, '--help');
    expect([words, status, stdout]).toEqual([
      words,
      0,
      expect.stringMatching(/Examples:\n {2}demoportal /),
    ]);
    const names = [
      ...(stdout.split('Commands:')[1]?.split('Examples:')[0] ?? '').matchAll(
        /^ {2}(?!help)([a-z-]+)/gm,
      ),
    ];
    let visited = 1;
    for (const [, name] of names) visited += await visit([...words, name]);
    return visited;
  };
  expect(await visit([])).toBeGreaterThan(20);
});

test.each([
  ['presnt'],
  ['serve --port 70000'],
  ['list everything'],
  ['rehearse'],
  ['present --var x'],
  ['present --attach 9222 --profile p'],
  ['rehearse tour --out .'],
  ['rehearse tour --port 0 --extension .'],
])('%s is bad usage, with no stack trace', async (line) => {
  const { status, stdout, stderr } = await workspace().run(...line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: /);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('list gives the catalog, as text, JSON or a file', async () => {
  const space = workspace();
  const { json } = await space.run('list', '--json');
  expect(Object.keys(json)).toEqual(['apps', 'labs', 'tools', 'scenarios', 'steps']);
  expect(json.scenarios).toContainEqual(expect.objectContaining({ id: 'tour' }));
  expect((await space.run('list', 'labs')).stdout).toMatch(
    /formjacking +Formjacking +\/secdemo\/formjacking/,
  );
  expect((await space.run('list', 'labs', '--out', 'out/labs.json')).stdout).toBe('');
  expect(JSON.parse(readFileSync(space.at('out/labs.json'), 'utf8'))).toEqual({ labs: json.labs });
});

describe('link', () => {
  test.each([
    ['healthcare', 'http://localhost:4400/demo/healthcare/dashboard'],
    ['reflected xss', 'http://localhost:4400/secdemo/xss-reflected'],
    ['/formjacking?a=1#top', 'http://localhost:4400/secdemo/formjacking?a=1#top'],
    [
      '/ --attack phishing --auto --delay 0 --theme Tetris --lang he --no-perf',
      'http://localhost:4400/?attack=phishing&auto=true&delay=0&theme=tetris&lang=he&perf=false',
    ],
    ['secdemo --base-url https://demo.example/team/', 'https://demo.example/team/secdemo'],
  ])('%s', async (line, url) => {
    expect(await workspace().run('link', ...line.split(' '))).toMatchObject({
      status: 0,
      stdout: `${url}\n`,
    });
  });

  test.each([
    ['helthcare', 'Did you mean "healthcare"?'],
    ['/ --attack fishing', 'Did you mean "phishing"?'],
    ['/ --auto', 'Add --attack'],
    ['/ --attack phishing --delay -5', 'whole number'],
    ['/ --base-url javascript:x', 'http://'],
  ])('%s is refused', async (line, reason) => {
    expect(await workspace().run('link', ...line.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  });

  test('points at the server that is running, and keeps its QR code off stdout', async () => {
    const space = workspace();
    const { url } = await space.serve();
    expect(await space.run('link', '/', '--qr')).toMatchObject({
      stdout: `${url}/\n`,
      stderr: expect.stringContaining('█▀▀▀▀▀█'),
    });
  });
});

describe('finding a browser', () => {
  const detail = async (space, args, env = {}) =>
    (await space.start(['doctor', '--json', '--port', '0', ...args], env).ended).json.checks.find(
      ({ name }) => name === 'browser',
    );

  test('the flag wins over the preference, and the preference over the usual places', async () => {
    const space = workspace();
    const own = browserWith(space);
    await space.run('config', 'set', 'browser', 'browser.sh');
    expect((await space.run('config', 'get', 'browser')).stdout).toBe(`${own}\n`);
    expect(await detail(space, [])).toMatchObject({
      status: 'ok',
      detail: expect.stringContaining(own),
    });
    expect((await detail(space, ['--browser', BROWSER])).detail).toContain(BROWSER);
    await space.run('config', 'unset', 'browser');
    expect((await space.run('config', '--json')).json.preferences).toEqual({});
  });

  test.runIf(process.platform === 'linux')('Chrome comes before Chromium', async () => {
    const space = workspace();
    const chrome = space.write('bin/google-chrome', readFileSync(browserWith(space)), 0o755);
    expect(
      (await detail(space, [], { PATH: `${space.at('bin')}:${process.env.PATH}` })).detail,
    ).toContain(chrome);
  });

  test.runIf(BROWSER.startsWith('/usr/bin/chromium'))(
    'with none, the command to run is printed',
    async () => {
      const space = workspace();
      const { status, stderr } = await space.start(['rehearse', 'tour'], {
        PATH: space.folder,
        PLAYWRIGHT_BROWSERS_PATH: space.folder,
      }).ended;
      expect([status, stderr]).toEqual([
        3,
        expect.stringMatching(/No browser was found\.\n.*cli\.js" install chromium/),
      ]);
    },
  );

  test('one that is missing, or is no browser, is the machine being in the way', async () => {
    const space = workspace();
    expect(await space.run('rehearse', 'tour', '--browser', './gone')).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('was not found'),
    });
    space.write('not-a-browser', '#!/bin/sh\nexit 1\n', 0o755);
    const start = () =>
      space.start(['rehearse', 'tour', '--port', '0', '--browser', './not-a-browser'], {
        TMPDIR: space.folder,
      }).ended;
    const refused = { status: 3, stderr: expect.stringContaining('did not start') };
    expect(await start()).toMatchObject(refused);
    // Linux refuses outright to run a file that is being written, as Windows does a shortcut or a script.
    const file = await open(space.at('not-a-browser'), 'a');
    expect(await start().finally(() => file.close())).toMatchObject(refused);
    expect(readdirSync(space.folder).filter((name) => name.includes('profile'))).toEqual([]);
  });
});

test('doctor names a taken port and toy hosts that do not resolve', async () => {
  const space = workspace();
  const browser = browserWith(space, '--host-resolver-rules=MAP outsider.localhost ~NOTFOUND');
  const { status, stdout } = await space.run(
    'doctor',
    '--browser',
    browser,
    '--port',
    String(await otherServer()),
  );
  expect(status).toBe(3);
  expect(stdout).toMatch(/! port +Port \d+ is in use/);
  expect(stdout).toMatch(/✗ browser .* cannot reach outsider\.localhost/);
});

test('config refuses bad names and values, and reads a file saved on Windows', async () => {
  const space = workspace({ 'data/preferences.json': '\uFEFF{\r\n"port": 4567\r\n}\r\n' });
  expect(await space.run('config', 'set', 'prot', '1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "port"?'),
  });
  expect((await space.run('config', 'set', 'port', 'high')).status).toBe(2);
  expect((await space.run('link', '/')).stdout).toBe('http://localhost:4567/\n');
  space.write('data/preferences.json', '{ broken');
  expect(await space.run('config')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('preferences.json'),
  });
});

test('admin tiles works with no server, by title or id in any case', async () => {
  const space = workspace();
  const tiles = (...args) => space.run('admin', 'tiles', ...args, '--json');
  await tiles('hide', 'BANK', 'harviewer');
  await tiles('hide', 'reflected', 'xss');
  await tiles('show', 'har viewer');
  await tiles('order', 'crm', 'Bank');
  await tiles('show-all');
  expect(await tiles('hide', 'crm', 'bnak')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "Bank"?'),
  });
  const { json } = await tiles('list');
  expect(json.settings).toEqual({
    hidden_modules: ['Bank', 'Reflected XSS'],
    show_all_tiles: true,
    tile_order: ['CRM', 'Bank'],
  });
  expect(json.tiles.slice(0, 3).map(({ id, hidden }) => [id, hidden])).toEqual([
    ['crm', false],
    ['bank', true],
    ['healthcare', false],
  ]);
  expect(readFileSync(space.at('data/audit.jsonl'), 'utf8').trim().split('\n')).toHaveLength(5);
  expect(
    (await space.run('--data-dir', 'other', 'admin', 'tiles', 'list', '--json')).json.settings
      .hidden_modules,
  ).toEqual([]);
});
