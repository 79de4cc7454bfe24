import { expect, test } from 'vitest';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { send } from '../support/http';

const OWN_PASSWORD = 'Tulip7harbourMoth';

/** Starts a lab step by step, and goes as far as its lookalike. */
async function reachLookalike(page, url, lab) {
  await page.goto(`${url}/secdemo/${lab}`);
  const started = page.waitForResponse('**/api/runs');
  await page.getByRole('button', { name: 'Step by step' }).click();
  const run = await (await started).json();
  const toy = page.frameLocator('iframe[src*="//victim."]');
  if (lab === 'phishing') {
    await toy.locator('.awaited[data-move=open]').click();
    await toy.getByRole('button', { name: 'Dear valued employee' }).click();
    await toy.getByText('1 of 5 red flags').waitFor();
    await toy.locator('.awaited[data-move=follow]').click();
  }
  return { run, lookalike: toy.frameLocator('iframe[src*="//outsider."]') };
}

async function giveDemoPassword(page, lookalike) {
  await lookalike.locator('.awaited[data-move=password]').click();
  await lookalike.locator('.awaited[data-move=submit]').click();
  expect(await page.locator('[data-outcome]').getAttribute('data-outcome')).toBe('exposed');
}

test.each(['phishing', 'fakehub', 'fakeo365'])(
  "%s: a person's own password goes nowhere",
  async (lab) => {
    const [{ url }, page] = await Promise.all([workspace().serve(), visitor()]);
    const traffic = [];
    page
      .context()
      .on('request', (request) =>
        traffic.push(JSON.stringify([request.url(), request.headers(), request.postData()])),
      );
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => traffic.push(String(payload))),
    );
    const { lookalike } = await reachLookalike(page, url, lab);
    const field = lookalike.getByLabel('Password');

    for (const submit of [
      () => field.press('Enter'),
      () => lookalike.getByRole('button', { name: 'Sign in' }).click(),
    ]) {
      await lookalike.locator('.awaited[data-move=password]').click();
      await lookalike.locator('.awaited[data-move=submit]').waitFor();
      await field.clear();
      await field.pressSequentially(OWN_PASSWORD);
      await submit();
      await lookalike.getByText('Discarded, and sent nowhere').waitFor();
      await page.getByText("Click the lookalike's password field").waitFor();
      expect([await field.inputValue(), await page.locator('[data-outcome]').count()]).toEqual([
        '',
        0,
      ]);
    }
    expect(traffic.join()).not.toContain('/collect');

    // The demo password does show in the same record, so a leak would have.
    await giveDemoPassword(page, lookalike);
    expect(traffic.join('\n')).toMatch(/\/collect.*DEMO-/);
    expect(traffic.join()).not.toContain(OWN_PASSWORD);
  },
);

test('the campaign counts each step of a run once, while it is open', async () => {
  const [{ url }, page, admin] = await Promise.all([workspace().serve(), visitor(), visitor()]);
  const counts = () => admin.locator('dd').allInnerTexts();
  const idle = await send(`${url}/api/runs`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: { lab: 'phishing', defence: false },
  });
  await admin.goto(idle.json.views.campaign);
  await expect.poll(counts).toEqual(['1', '0', '0', '0']);

  const { run, lookalike } = await reachLookalike(page, url, 'phishing');
  await expect.poll(counts).toEqual(['2', '1', '1', '0']);
  await giveDemoPassword(page, lookalike);
  await expect.poll(counts).toEqual(['2', '1', '1', '1']);

  const at = (path) => new URL(path, run.views.campaign).href;
  for (const again of ['pixel.svg', '../tallowmere/confirm'])
    expect((await send(at(again))).status).toBe(200);
  expect((await send(at('totals'))).json).toEqual({ sent: 2, opened: 1, clicked: 1, submitted: 1 });
});
