import { expect, test } from 'vitest';
import { visitor } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { CHART } from '../support/talks';

// What a hardened browser or a proxy takes away is named, and passes for protection only where it is.

/** A policy that changes what the pages' own scripts see. */
const hardening = (space, script) =>
  extension(space, { script, hosts: '*.localhost', frames: true, world: 'MAIN' });
const told = (verdicts) => verdicts.map(({ outcome, evidence }) => `${outcome}: ${evidence}`);

/** A policy that does this to `each` match on the personal site, before the site's own script runs. */
const onPersonalSite = (space, css, act) =>
  extension(space, {
    script: `new MutationObserver(() => document.querySelectorAll('${css}').forEach((each) => ${act}))
      .observe(document, { subtree: true, childList: true });`,
  });

test.each([
  [
    'makes its fields read-only has blocked a paste',
    'textarea',
    'each.readOnly = true',
    'paste',
    /^blocked: .* read-only/,
  ],
  [
    'disables its buttons has blocked an upload',
    'button',
    'each.disabled = true',
    'upload',
    /^blocked: .* read-only/,
  ],
  [
    'removes its file picker has not blocked a paste',
    '[type=file],[data-leak=file]',
    'each.remove()',
    'paste',
    /^exposed/,
  ],
])('on the personal site, a policy that %s', async (_name, css, act, via, verdict) => {
  const space = workspace();
  const { verdicts, errors } = await space.rehearse(
    steps(`open: ${CHART}`, `leak: { via: ${via} }`),
    '--extension',
    onPersonalSite(space, css, act),
  );
  expect([errors, told(verdicts)]).toEqual([[], [expect.stringMatching(verdict)]]);
});

test('a control that a policy has removed is named as a person would name it', async () => {
  const space = workspace();
  const { errors } = await space.rehearse(
    steps(`open: ${CHART}`, 'leak: { via: password }'),
    '--extension',
    onPersonalSite(space, '[data-leak=send]', 'each.remove()'),
  );
  expect(errors).toEqual([
    expect.stringContaining('The button that sends the form is not on the page. A policy may'),
  ]);
});

test.each([
  ['X-Frame-Options', 'DENY', 'sub_frame', 'formjacking'],
  ['Cross-Origin-Opener-Policy', 'same-origin', 'main_frame', 'clipboard-abuse'],
  ['Cross-Origin-Opener-Policy', 'same-origin', 'main_frame', 'leak-paste'],
])('an added %s: %s on each %s is named where it spoils %s', async (header, value, type, check) => {
  const space = workspace();
  const responseHeaders = [{ header, operation: 'set', value }];
  const rules = [
    {
      condition: { resourceTypes: [type] },
      action: { type: 'modifyHeaders', responseHeaders },
    },
  ];
  const only = ['--only', check, '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, '--extension', extension(space, { rules }));
  expect(told(json.verdicts)).toEqual([expect.stringMatching(`^inconclusive: .*${header}`)]);
});

test('a pop-up blocker ends a lab that needs a window, and a leak, with that reason', async () => {
  const space = workspace();
  const { verdicts, errors } = await space.rehearse(
    steps('lab: csrf-attack', `open: ${CHART}`, 'leak: { via: paste }'),
    '--extension',
    hardening(space, 'window.open = () => null;'),
  );
  expect(told(verdicts)).toEqual([
    expect.stringMatching(/^inconclusive: The browser did not let the portal open a window/),
  ]);
  expect(errors).toEqual([expect.stringContaining('Allow its pop-ups')]);
});

test('a lab runs in a window that the page is not handed', async () => {
  const space = workspace();
  const policy = hardening(
    space,
    '{ const real = open; window.open = (url) => real(url, "_blank", "noopener"); }',
  );
  const { verdicts } = await space.rehearse(steps('lab: csrf-attack'), '--extension', policy);
  expect(told(verdicts)).toEqual([expect.stringMatching(/^exposed/)]);
});

test('a lab says which feature the browser lacks, and a tracker does without one', async () => {
  const space = workspace();
  const script = `delete Navigator.prototype.permissions;
    delete Navigator.prototype.geolocation;
    HTMLCanvasElement.prototype.toDataURL = () => { throw new DOMException('No', 'SecurityError'); };`;
  const { verdicts } = await space.rehearse(
    steps('lab: geolocation-abuse', 'lab: fingerprinting'),
    '--extension',
    hardening(space, script),
  );
  expect(told(verdicts)).toEqual([
    expect.stringMatching(/^inconclusive: This browser offers pages no way to ask for/),
    expect.stringMatching(/^exposed/),
  ]);
});

test('an assessment says that its page has no socket', async () => {
  const space = workspace();
  const rules = [{ condition: { resourceTypes: ['websocket'] }, action: { type: 'block' } }];
  const only = ['--only', 'formjacking', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, '--extension', extension(space, { rules }));
  expect(told(json.verdicts)).toEqual([expect.stringMatching(/^inconclusive: .* no WebSocket/)]);
});

test.each([
  ['a lab', 'formjacking', 'Run attack', '[data-outcome=exposed][data-basis]'],
  ["a tab's own assessment", 'assessment?only=formjacking', 'Start', 'text=exposed'],
])(
  '%s says that it has no socket, and goes on once it has one',
  async (_name, path, button, result) => {
    const [{ url }, page] = await Promise.all([workspace().serve(), visitor()]);
    await page.addInitScript(() => {
      window.forbidden = true;
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(window.forbidden ? `${address}/nothing` : address);
        }
      };
    });
    await page.goto(`${url}/secdemo/${path}`);
    await page.getByRole('button', { name: button, exact: true }).click();
    const warning = page.getByText('This page has no WebSocket');
    await warning.waitFor();
    await page.evaluate(() => (window.forbidden = false));
    await page.locator(result).first().waitFor();
    await warning.waitFor({ state: 'hidden' });
  },
);
