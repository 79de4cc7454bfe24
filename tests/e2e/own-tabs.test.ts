import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { audience, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { html, otherServer } from '../support/http';
import { inTerminal } from '../support/terminal';

/** Puts up a question in this tab, and gives what answers it as its user would. */
async function askIn(tab) {
  const opening = tab.waitForEvent('dialog');
  const answer = tab.evaluate(() => prompt('Name?'));
  const dialog = await opening;
  return (text) => dialog.accept(text).then(() => answer);
}

async function usersBrowser(space) {
  const { browser, port } = await runningBrowser(space.at('profile'));
  const [context] = browser.contexts();
  return { context, theirs: context.pages()[0], attach: `--attach=${port}` };
}

test("--attach is not held up by a tab of the user's that does not answer", async () => {
  const space = workspace();
  const { theirs, attach } = await usersBrowser(space);
  const answer = await askIn(theirs);
  const { verdicts } = await space.rehearse(steps('lab: csrf-attack'), attach);
  expect([verdicts.map(ruling), await answer('Mine')]).toEqual([['exposed'], 'Mine']);
});

test('a dialog in a tab that the user opens in mid-step is left to them', async () => {
  const space = workspace();
  const { context, attach } = await usersBrowser(space);
  const asked = [];
  const port = await otherServer(async (request, response) => {
    if (request.url === '/') asked.push(await askIn(await context.newPage()));
    html({ '/': 'News' })(request, response);
  });
  const site = `http://127.0.0.1:${port}`;
  const scenario = steps(`open: ${site}/`, 'open: /');
  const { errors } = await space.rehearse(scenario, attach, '--allow-origin', site);
  const [answer] = asked;
  expect([errors, await answer('Mine')]).toEqual([[], 'Mine']);
});

test('an attached show comes out from behind a tab that was there before it', async () => {
  const space = workspace({ 'talk.yaml': steps('cue: Go', 'open: /secdemo') });
  const { context, theirs, attach } = await usersBrowser(space);
  const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', attach]);
  await terminal.sees('READY');
  await theirs.bringToFront();
  terminal.press(' ');
  await terminal.sees('FINISHED');
  const session = await context.newCDPSession(theirs);
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  expect(targetInfos.find(({ embedderData }) => embedderData.tabActive).url).toMatch(/secdemo$/);
});

test('a profile that restores its tabs keeps each, and gains none', async () => {
  const space = workspace({ 'talk.yaml': steps('open: /secdemo') });
  const site = `http://127.0.0.1:${await otherServer(html({ '/a': 'A', '/b': 'B' }))}`;
  const room = audience(space);
  space.write('profile/Default/Preferences', '{ "session": { "restore_on_startup": 1 } }');
  async function duringShow(work) {
    const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', ...room.flags]);
    await terminal.sees('FINISHED');
    await work(await room.look());
    terminal.press('q');
    await terminal.ended;
  }
  await duringShow(async (page) => {
    await page.goto(`${site}/a`);
    await (await page.context().newPage()).goto(`${site}/b`);
  });
  for (let show = 0; show < 2; show += 1)
    await duringShow(async (page) => {
      const session = await page.context().newCDPSession(page);
      const { targetInfos } = await session.send('Target.getTargets', {
        filter: [{ type: 'tab' }],
      });
      const paths = targetInfos.map(({ url }) => new URL(url).pathname);
      expect(paths.sort()).toEqual(['/a', '/b', '/secdemo']);
    });
});
