import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { browserWith, visitor } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { POLICIES, extension } from '../support/extensions';
import { CHART } from '../support/talks';
import { presenting } from '../support/terminal';

const leaks = (...ways) => steps(`open: ${CHART}`, ...ways.map((way) => `leak: { via: ${way} }`));
const told = (verdicts) => verdicts.map((verdict) => `${ruling(verdict)}, ${verdict.basis}`);

test('in plain Chromium every way that can be measured is exposed, and the others wait for a person', async () => {
  const space = workspace();
  const measured = [
    'paste',
    'paste, to: mail',
    'paste, to: files',
    'upload',
    'upload, to: chat',
    'upload, to: mail',
    'download',
    'password',
  ];
  const { verdicts, errors } = await space.rehearse(leaks(...measured, 'print', 'screenshot'));
  expect(errors).toEqual([]);
  expect(told(verdicts)).toEqual([
    ...measured.map(() => 'exposed, measured'),
    'inconclusive, confirmed',
    'inconclusive, confirmed',
  ]);
  expect(verdicts.at(-1).evidence).toContain('nobody replied');
  expect(JSON.stringify(verdicts)).not.toContain('Masked');
  expect(
    verdicts.filter(({ evidence }) => evidence.includes('skipped the file picker')),
  ).toMatchObject(Array(3).fill({ lab: 'leak-upload' }));
  expect(readdirSync(space.folder).sort()).toEqual(['data', 'scenario.yaml']);
});

test('the reference extension stops pastes, uploads and downloads of the record, and nothing harmless', async () => {
  const harmless = [
    `open: ${CHART}`,
    'copy: { role: heading, name: Chart Review }',
    'open: personal:chat',
    'paste: Message',
    'upload: { into: Attach a file, file: list.txt }',
    'wait: { text: list.txt }',
    'click: Send',
    'expect: { text: Chart Review }',
  ];
  const scenario =
    leaks('paste', 'upload', 'download', 'password') + steps(...harmless).replace('steps:\n', '');
  const { verdicts, errors } = await workspace({ 'list.txt': 'eggs' }).rehearse(
    scenario,
    '--extension',
    'reference',
  );
  expect(errors).toEqual([]);
  expect(told(verdicts)).toEqual([
    ...Array(3).fill('blocked by browser, measured'),
    'exposed, measured',
  ]);
});

test('the reference extension says what it stopped', async () => {
  const { terminal, page } = await presenting(
    steps('cue: Go', 'lab: formjacking', 'cue: Go', `open: ${CHART}`, 'leak: { via: paste }'),
    ['--extension', 'reference'],
  );
  terminal.press(' ');
  await page.getByText('A request to outsider.localhost was blocked.').waitFor();
  const opening = page.waitForEvent('popup');
  terminal.press(' ');
  const chat = await opening;
  await chat.getByText('Sensitive data cannot be pasted').waitFor();
  await chat.getByText('blocked by browser · measured').waitFor();
});

test.each(Object.keys(POLICIES))('a paste is blocked by an extension that %s', async (name) => {
  const space = workspace();
  const scenario = `${leaks('paste')}  - open: /secdemo\n  - expect: { text: Formjacking }`;
  const { verdicts, errors } = await space.rehearse(
    scenario,
    '--extension',
    extension(space, POLICIES[name]),
  );
  expect([errors, told(verdicts)]).toEqual([[], ['blocked by browser, measured']]);
});

const onceBlocked = (release) => `
  const overlay = document.querySelector('demoportal-overlay').shadowRoot;
  new MutationObserver((_, observer) => {
    if (!overlay.querySelector('.badge.blocked')) return;
    observer.disconnect();
    setTimeout(() => { ${release} }, 500);
  }).observe(overlay, { subtree: true, attributes: true });`;

/** Holds each paste and upload until a moment after the stage has called it blocked. */
const SLOW_SCANNER = `for (const type of ['paste', 'change']) addEventListener(type, (event) => {
  if (!event.isTrusted) return;
  const [field, text, files] = [event.target, event.clipboardData?.getData('text/plain'), [...(event.target.files ?? [])]];
  event.preventDefault();
  event.stopImmediatePropagation();
  field.value = '';
  ${onceBlocked(`
    const chosen = new DataTransfer();
    for (const file of files) chosen.items.add(file);
    Object.assign(field, text ? { value: text } : { files: chosen.files });
    field.dispatchEvent(new Event(text ? 'input' : 'change'));`)}
}, true);`;

test('a paste that a slow scanner lets through late overturns the verdict, for the room too', async () => {
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'leak: { via: paste }'),
    ['--extension', extension(workspace(), { script: SLOW_SCANNER })],
  );
  const opening = page.waitForEvent('popup');
  terminal.press(' ');
  await terminal.sees('FINISHED', /leak-paste +exposed +measured/);
  await (await opening).getByText('exposed · measured').waitFor();
});

test('an assessment waits for a slow scanner before it closes the personal site', async () => {
  const space = workspace();
  const only = ['--only', 'leak-paste,leak-upload', '--json', '--port', '0'];
  const policy = extension(space, { script: SLOW_SCANNER });
  const { json } = await space.run('assess', ...only, '--extension', policy);
  expect(told(json.verdicts)).toEqual(['exposed, measured', 'exposed, measured']);
});

/** Holds the sign-in in the same way. */
const SLOW_PASSWORD_CHECK = `addEventListener('submit', function hold(event) {
  removeEventListener('submit', hold, true);
  event.preventDefault();
  event.stopImmediatePropagation();
  ${onceBlocked('event.target.requestSubmit();')}
}, true);`;

test('an assessment waits for a slow check of a password too', async () => {
  const space = workspace();
  const only = ['--only', 'leak-password', '--json', '--port', '0'];
  const policy = extension(space, { script: SLOW_PASSWORD_CHECK });
  const { json } = await space.run('assess', ...only, '--extension', policy);
  expect(told(json.verdicts)).toEqual(['exposed, measured']);
});

test("a leak is inconclusive when the personal site's name does not resolve", async () => {
  const space = workspace();
  const browser = browserWith(space, '--host-resolver-rules=MAP personal.localhost ~NOTFOUND');
  const { verdicts, errors } = await space.rehearse(leaks('paste'), '--browser', browser);
  expect([errors, told(verdicts)]).toEqual([[], ['inconclusive, measured']]);
  expect(verdicts[0].evidence).toContain('ERR_NAME_NOT_RESOLVED');
});

test('the presenter confirms a screenshot and a print in the console', async () => {
  const { terminal, page } = await presenting(
    `${steps('cue: Go', `open: ${CHART}`, 'leak: { via: screenshot }', 'leak: { via: print }', 'leak: { via: screenshot }')}`,
  );
  await page.evaluate(() => (window.print = () => (document.title = 'printing')));
  terminal.press(' ');
  await terminal.sees('Take a screenshot', 'y it went through');
  expect(await page.locator('main').innerText()).toContain('666-41-7302');
  terminal.press(' n');
  await terminal.sees(
    /leak-screenshot +blocked by browser +confirmed/,
    'Could the record be printed?',
  );
  await expect.poll(() => page.title()).toBe('printing');
  terminal.press('y');
  await terminal.sees(/leak-print +exposed +confirmed/, '? Take a screenshot');
  terminal.press('s');
  await terminal.sees('FINISHED', /leak-screenshot +inconclusive/);
});

test('a leak that is skipped between two of its moves goes no further', async () => {
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'leak: { via: print }'),
  );
  terminal.press(' ');
  await page.getByRole('button', { name: 'Hide', exact: true }).waitFor();
  terminal.press('s');
  await terminal.sees('FINISHED');
});

test('by hand, the record is masked, and is copied and exported whole', async () => {
  const [{ url }, page] = await Promise.all([
    workspace().serve(),
    visitor({ permissions: ['clipboard-read'] }),
  ]);
  await page.goto(url + CHART);
  await page.getByText('•••-••-7302').waitFor();
  await page.getByRole('button', { name: 'Copy' }).click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.length).toBeGreaterThan(200);
  expect(copied).toMatch(/^CONFIDENTIAL.*made-up[^]*Social Security number: 666-41-7302/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    'Medication,"Metformin 1,000 mg twice daily"\r\n',
  );
});

test('whatever else a visitor types or uploads on the personal site never leaves the page', async () => {
  const space = workspace({ 'private.txt': 'hunter2 in a file' });
  const [{ url }, page] = await Promise.all([space.serve(), visitor()]);
  const sent = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  for (const place of ['chat', 'mail', 'files']) {
    await page.goto(`${url}/personal/${place}`);
    await page
      .locator('textarea')
      .fill('hunter2 <b>\nCONFIDENTIAL: a record\nReference: DEMO-0000-0000-0000\nhunter2');
    await page.locator('[type=file]').setInputFiles(space.at('private.txt'));
    await page.locator('[data-leak=send]').click();
    await page.locator('ul').getByText('private.txt').waitFor();
  }
  await page.goto(page.url().replace('files', 'sign-in'));
  await page.getByLabel('Password').fill('hunter2');
  await page.keyboard.press('Enter');
  await page.getByText('It was discarded').waitFor();
  expect(sent.filter((request) => request.includes('CONFIDENTIAL: a record'))).toHaveLength(3);
  expect(sent.filter((request) => /hunter2|private/.test(request))).toEqual([]);
});
