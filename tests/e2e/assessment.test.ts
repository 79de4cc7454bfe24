import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { FILES } from '../support/assessments';
import { audience, visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { person } from '../support/person';
import { openPortal } from '../support/portal';
import { inTerminal } from '../support/terminal';

const told = (verdicts) =>
  verdicts.map((verdict) => `${verdict.lab}: ${ruling(verdict)}, ${verdict.basis}`);
async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test('assess runs leaks and labs behind a progress bar, and exits 0 whatever the verdicts', async () => {
  const space = workspace();
  const only = 'Formjacking, leak-paste,leak-download,leak-print,sql-injection';
  const terminal = inTerminal(space, [
    'assess',
    '--port',
    '0',
    '--only',
    only,
    '--extension',
    'reference',
    '--label',
    'Guarded',
    '--out',
    'a.json',
    '--report',
    'a.html',
  ]);
  expect(await terminal.ended).toBe(0);
  expect([terminal.raw(), terminal.screen()]).toEqual([
    expect.stringMatching(/━.*─.* 3\/5 /),
    expect.stringContaining('Guarded: stopped 3 of 3. 1 inconclusive, 1 not scored.'),
  ]);
  const json = JSON.parse(readFileSync(space.at('a.json'), 'utf8'));
  expect([json, told(json.verdicts)]).toMatchObject([
    {
      label: 'Guarded',
      mode: 'headless',
      browser: expect.stringContaining('reference-extension'),
      startedAt: expect.stringMatching(/^\d{4}-/),
    },
    [
      'leak-paste: blocked by browser, measured',
      'leak-download: blocked by browser, measured',
      'leak-print: inconclusive, confirmed',
      'formjacking: blocked by browser, measured',
      'sql-injection: exposed, measured',
    ],
  ]);
  expect(readFileSync(space.at('a.html'), 'utf8')).toContain(
    '<strong>3</strong> of 3 attempts stopped',
  );
});

test('a browser that is lost leaves the verdicts so far, and says so', async () => {
  const space = workspace();
  const room = audience(space);
  const { output, ended } = space.start(['assess', '--json', '--port', '0', ...room.flags]);
  await expect.poll(() => output.stderr).toContain('[5/');
  process.kill(room.pid(), 'SIGKILL');
  const { status, stderr, json } = await ended;
  expect([status, stderr, json.verdicts.length > 0]).toEqual([
    3,
    expect.stringContaining('the assessment is incomplete'),
    true,
  ]);
});

test('the page assesses the browser that opens it, asks for what it needs, and downloads the same JSON', async () => {
  const space = workspace();
  const [{ url }, { page, context, asked }] = await Promise.all([
    space.serve(),
    person({
      replies: [
        [/screenshot/, 'It was blocked'],
        [/save/, 'It went through'],
      ],
    }),
  ]);
  await page.goto(
    `${url}/secdemo/assessment?only=formjacking,clickjacking,csrf-attack,drive-by-demo,leak-paste,leak-screenshot`,
  );
  await page.getByLabel('A name for this browser').fill('Mine');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByText('Stopped 1 of 6').waitFor({ timeout: 0 });
  space.write('page.json', await downloaded(page, 'Download JSON'));
  const json = JSON.parse(readFileSync(space.at('page.json'), 'utf8'));
  expect(told(json.verdicts)).toEqual([
    'leak-paste: exposed, measured',
    'leak-screenshot: blocked by browser, confirmed',
    'formjacking: exposed, measured',
    'clickjacking: exposed, measured',
    'drive-by-demo: exposed, confirmed',
    'csrf-attack: exposed, measured',
  ]);
  expect([asked.length > 4, context.pages().length, await context.cookies()]).toEqual([
    true,
    1,
    [],
  ]);

  const cli = await space.run(
    'assess',
    '--port',
    '0',
    '--only',
    'formjacking',
    '--out',
    'cli.json',
  );
  expect([cli.status, Object.keys(json)]).toEqual([
    0,
    Object.keys(JSON.parse(readFileSync(space.at('cli.json'), 'utf8'))),
  ]);
  expect((await space.run('compare', 'cli.json', 'page.json', '--json')).json.same).toEqual([
    'formjacking',
  ]);
});

test('a visitor can stop an assessment, and keeps what it had', async () => {
  const { page } = await openPortal('/secdemo/assessment?only=formjacking,leak-screenshot', {
    whole: true,
  });
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByText('Take a screenshot').waitFor();
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('Stopped 0 of 1').waitFor();
  await page.getByText('Take a screenshot').waitFor({ state: 'hidden' });
});

test('the page puts two files side by side, and refuses one that is no assessment', async () => {
  const { page, space } = await openPortal('/secdemo/assessment', {
    whole: true,
    files: { ...FILES, 'bad.json': '[]' },
  });
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles(space.at('bad.json'));
  await page.getByText('bad.json is not an assessment').waitFor();
  await picker.setInputFiles([space.at('a.json'), space.at('b.json')]);
  await page.getByText('Stopped 3 of 5').waitFor();
  expect(await page.getByRole('rowheader').filter({ hasText: 'Changed' }).count()).toBe(2);
  expect(await page.getByRole('note').first().innerText()).toContain('driven in different ways');
  expect(await downloaded(page, 'Download report')).toContain('Harbor stopped 2 attempts that');
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("the report is one file in the customer's branding, with a summary, the evidence and what was not tested", async () => {
  const space = workspace({
    ...FILES,
    'logo.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="90" height="30"/></svg>',
  });
  await space.run('admin', 'brands', 'add', 'Northwind & Co', '--logo-light', 'logo.svg');
  await space.run(
    'compare',
    'a.json',
    'b.json',
    '--customer',
    'northwind & co',
    '--report',
    'poc.html',
  );
  const page = await visitor();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(space.at('poc.html')).href);
  expect(await page.locator('h2').allInnerTexts()).toEqual([
    'Summary',
    'Stopped, by area',
    'What was not tested',
    'Evidence',
  ]);
  const text = await page.locator('body').innerText();
  for (const words of [
    'Prepared for Northwind & Co',
    'Harbor stopped 2 attempts that Stock <b>browser</b> let through',
    '<img src=x onerror=alert(1)>',
    'Not scored: not for a browser to stop.',
    'Reflected XSS',
  ])
    expect(text).toContain(words);
  expect([
    requests.length,
    await page.locator('img').evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth)),
  ]).toEqual([1, [90]]);
});
