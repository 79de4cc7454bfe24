import { expect, test } from 'vitest';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { extension, swallows } from '../support/extensions';

// A lab's script must get no further on a lookalike than a person would.

const NOTICE = `{
  const notice = document.createElement('policy-notice');
  notice.attachShadow({ mode: 'open' }).innerHTML =
    '<div style="position:fixed;inset:0;z-index:99;background:red"><button>Go on</button></div>';
  notice.onclick = () => notice.remove();
  document.documentElement.append(notice);
}`;
const onSignIn = (script) => `if (document.querySelector('[type=password]')) { ${script} }`;
const FIELD = "document.querySelector('[type=password]')";

test.each([
  ['makes the field read-only', `${FIELD}.readOnly = true`, /^blocked: .* nothing be typed/],
  ['cancels its keys', swallows('keydown'), /^blocked: .* nothing be typed/],
  ['covers the page', NOTICE, /^inconclusive: .* covered or hid the page before this move/],
  ['hides the page', "document.body.style.display = 'none'", /^inconclusive: .* covered or hid/],
  ['makes the page inert', 'document.body.inert = true', /^inconclusive: .* covered or hid/],
  [
    'wipes the password as it is sent',
    `addEventListener('submit', () => (${FIELD}.value = ''), true)`,
    /^inconclusive: .* held back this move: Sign in/,
  ],
  ['swallows the form', swallows('submit'), /^inconclusive: .* held back this move: Sign in/],
  [
    'empties the field',
    `addEventListener('input', () => (${FIELD}.value = ''), true)`,
    /^inconclusive: .* held back this move: Click the/,
  ],
])(
  'a policy that %s stops a lookalike, and spoils no other lab',
  async (_name, script, verdict) => {
    const space = workspace();
    // This is when an extension's script runs unless it asks otherwise.
    const at = 'document_idle';
    const policy = extension(space, {
      script: onSignIn(script),
      hosts: '*.localhost',
      frames: true,
      at,
    });
    const only = ['--only', 'fakehub,fingerprinting', '--json', '--port', '0'];
    const { json } = await space.run('assess', ...only, '--extension', policy);
    expect(json.verdicts.map(({ outcome, evidence }) => `${outcome}: ${evidence}`)).toEqual([
      expect.stringMatching(verdict),
      expect.stringMatching(/^exposed/),
    ]);
  },
);

test('a policy that replaces a page is named as the likely cause, whenever it acts', async () => {
  const script = 'window.stop(); document.documentElement.innerHTML = "<h1>Not allowed</h1>"';
  const verdicts = ['document_start', 'document_idle'].map(async (at) => {
    const space = workspace();
    const policy = extension(space, { script, hosts: 'victim.localhost', frames: true, at });
    const only = ['--only', 'spectre-demo', '--json', '--port', '0'];
    const [{ outcome, evidence }] = (await space.run('assess', ...only, '--extension', policy)).json
      .verdicts;
    return `${outcome}: ${evidence}`;
  });
  expect(await Promise.all(verdicts)).toEqual([
    expect.stringMatching(
      /^inconclusive: .* Nothing was heard after victim.localhost sent its page/,
    ),
    expect.stringMatching(/^inconclusive: .* replaced the page from victim.localhost.$/),
  ]);
});

test('the attack goes on once a notice over the page is dismissed', async () => {
  const [{ url }, page] = await Promise.all([workspace().serve(), visitor()]);
  await page.addInitScript(`addEventListener('DOMContentLoaded', () => {
    if (document.body.dataset.side === 'lookalike') ${NOTICE}
  })`);
  await page.goto(`${url}/secdemo/fakehub`);
  const stopped = page.waitForResponse(/_stopped/);
  await page.getByRole('button', { name: 'Run attack' }).click();
  const lookalike = (await stopped).frame();
  expect(await lookalike.locator('[type=password]').inputValue()).toBe('');
  await lookalike.getByRole('button', { name: 'Go on' }).click();
  await page.locator('[data-outcome=exposed][data-basis]').waitFor();
});
