import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { steps, workspace } from '../support/cli';

test("a lab step plays in a frame or a window, with the site's fix off or on, and the next step is back on the portal", async () => {
  const { verdicts, errors } = await workspace().rehearse(
    steps(
      'lab: csrf-attack',
      'expect: { path: /secdemo/csrf-attack, text: received from Robin Ashby }',
      'lab: { name: csrf-attack, defence: true }',
      'lab: { name: formjacking, defence: true }',
      'lab: formjacking',
    ),
  );
  expect([errors, verdicts.map(ruling)]).toEqual([
    [],
    ['exposed', 'blocked by defence', 'blocked by defence', 'exposed'],
  ]);
});

test('the reference extension blocks a lab, and makes the stage a protected one', async () => {
  const space = workspace();
  const scenario = steps(
    'lab: xss-reflected',
    'expect: { outcome: { plain: exposed, protected: blocked } }',
  );
  const { verdicts, ok } = await space.rehearse(scenario, '--extension', 'reference');
  expect([ok, verdicts[0].evidence]).toEqual([
    true,
    expect.stringContaining('ERR_BLOCKED_BY_CLIENT'),
  ]);
  expect((await space.rehearse(scenario, '--extension', 'reference', '--as', 'plain')).ok).toBe(
    false,
  );
});

test('an extension that quietly diverts only the loot is seen through the probe', async () => {
  const space = workspace({
    'filter/manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'filter',
      version: '1',
      permissions: ['declarativeNetRequest'],
      host_permissions: ['<all_urls>'],
      declarative_net_request: { rule_resources: [{ id: 'a', enabled: true, path: 'rules.json' }] },
    }),
    'filter/rules.json': JSON.stringify([
      {
        id: 1,
        condition: { urlFilter: '/collect|' },
        action: { type: 'redirect', redirect: { transform: { path: '/block-page' } } },
      },
    ]),
  });
  const { verdicts } = await space.rehearse(
    steps('lab: xss-reflected', 'lab: formjacking', 'lab: clickjacking'),
    '--extension',
    'filter',
  );
  expect(verdicts.map(ruling)).toEqual(['blocked by browser', 'blocked by browser', 'exposed']);
  expect(verdicts[0].evidence).toContain('did reach outsider.localhost');
});

test('an extension that cannot be loaded stops the show before it starts', async () => {
  const { status, stderr } = await workspace({ 'broken/manifest.json': '{}' }).run(
    'rehearse',
    'tour',
    '--port',
    '0',
    '--extension',
    'broken',
  );
  expect([status, stderr]).toEqual([3, expect.stringContaining('did not load the extension')]);
});
