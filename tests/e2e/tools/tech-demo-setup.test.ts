import { expect, test } from 'vitest';
import {
  keptSession,
  storeOf,
  storedSession,
  toast,
  visit,
  withAccounts,
} from '../../support/accounts';
import { button, stored } from '../../support/frame';
import { send } from '../../support/http';
import { openPortal } from '../../support/portal';
import { expectWellMade, openTool } from '../../support/tools';

const says = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();
const row = (page, name) => page.getByRole('listitem', { name, exact: true }).innerText();

test('each check passes, and fails with its remedy, and none records a verdict', async () => {
  const { page, server, faults } = await openTool('tech-demo-setup', openPortal);
  await says(page, 'Only pop-ups are left to try.');
  await button(page, 'Try a pop-up').click();
  await says(page, 'Ready to present.');
  await page.context().grantPermissions(['clipboard-read']);
  await button(page, 'Copy all host names').click();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual(
    expect.arrayContaining([
      'localhost',
      'outsider.localhost',
      'victim.lab.localhost',
      'secure.demoportal.test',
    ]),
  );
  await expectWellMade(page);
  expect(
    faults
      .map(
        (fault) => /^http:\/\/([a-z.]+)\.localhost:\d+\/r\/\w+\/_probe$/.exec(fault)?.[1] ?? fault,
      )
      .toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['control', 'outsider', 'outsider.lab', 'personal', 'victim', 'victim.lab']);

  await page.route('http://outsider.localhost:*/**', (route) => route.abort());
  await page.route('http://control.localhost:*/**', (route) =>
    route.fulfill({ body: 'Blocked by the proxy' }),
  );
  await page.setViewportSize({ width: 900, height: 600 });
  await page.evaluate(() => {
    window.open = () => null;
    Storage.prototype.setItem = () => undefined;
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(`${url}-elsewhere`);
      }
    };
  });
  await button(page, 'Check again').click();
  await button(page, 'Try a pop-up').click();
  await says(page, 'Not ready: 4 checks failed.');
  expect(await row(page, 'control.localhost')).toContain('Something else answered in its place.');
  expect(await row(page, 'outsider.localhost')).toContain('if the policy blocks it on purpose');
  expect(await row(page, 'Socket')).toContain('Let WebSockets through');
  expect(await row(page, 'Window')).toContain('900 × 600 is small.');
  expect((await send(`${server.url}/api/attack-analytics`)).json.measured).toMatchObject({
    exposed: 0,
    blocked: 0,
    inconclusive: 0,
  });
});

test("a visitor resets their own state, and an admin everyone's", async () => {
  const session = storedSession('ada');
  const space = withAccounts({ sessions: [session] });
  const { url, page } = await visit(space, {
    ...keptSession(session),
    demoportal_visitor: { edited: true },
  });
  await page.goto(`${url}/tools/tech-demo-setup`);
  await expect.poll(() => stored(page, 'recent_demos')).toHaveLength(1);
  const { demoEpoch } = storeOf(space);
  async function reset(whose) {
    await button(page, `Reset ${whose} demo state`).click();
    await button(page, 'Reset').click();
    await toast(page, `${whose} demo state is back to new.`);
  }
  await reset('your');
  expect([
    await stored(page, 'demoportal_visitor'),
    await stored(page, 'recent_demos'),
    storeOf(space).demoEpoch,
  ]).toEqual([{}, null, demoEpoch]);
  await reset("everyone's");
  expect(storeOf(space).demoEpoch).toBe(demoEpoch + 1);
});
