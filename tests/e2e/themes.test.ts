import { expect, test } from 'vitest';
import { THEMES } from '../../src/catalog/looks';
import { openPortal } from '../support/portal';

const marks = (page) =>
  page.evaluate(() => [
    document.documentElement.dataset.theme ?? null,
    document.body.className,
    localStorage['portal-theme'],
  ]);
const drawing = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const twoFramesLater = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame += 1) await new Promise(requestAnimationFrame);
  });

test('the picker has ten themes in three columns; a choice applies, is stored and announced, and other tabs follow', async () => {
  const { page, server } = await openPortal();
  const other = await page.context().newPage();
  await other.goto(server.url);
  await page.evaluate(() =>
    addEventListener('theme-change', ({ detail }) => (window.announced = detail)),
  );
  const picker = page.getByRole('dialog', { name: 'Choose Your 80s Hero!' });

  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await picker.waitFor();
  const lefts = await picker
    .getByRole('button')
    .evaluateAll((buttons) => buttons.map(({ offsetLeft }) => offsetLeft));
  expect([lefts.length, new Set(lefts).size]).toEqual([10, 3]);
  await picker.getByRole('button', { name: 'Tetris' }).click();
  await picker.waitFor({ state: 'detached' });
  expect([await marks(page), await page.evaluate(() => window.announced)]).toEqual([
    ['tetris', 'theme-tetris', 'tetris'],
    'tetris',
  ]);
  await other.locator('canvas[data-backdrop=tetris]').waitFor();

  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await page.getByTestId('theme-backdrop').click({ position: { x: 5, y: 5 } });
  await picker.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await picker.getByRole('button', { name: 'Default Security' }).click();
  expect([await marks(page), await page.locator('canvas').count()]).toEqual([
    [null, '', 'default'],
    0,
  ]);
});

test('every theme but the default has a moving backdrop of its own, which stands still under reduced motion', async () => {
  const { page, server } = await openPortal();
  const ids = THEMES.map(({ id }) => id).filter((id) => id !== 'default');
  const stills = new Set();
  await page.setViewportSize({ width: 640, height: 480 });
  for (const id of ids) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${server.url}/?theme=${id}`);
    await page.locator(`canvas[data-backdrop=${id}][width="640"]`).waitFor();
    const still = await drawing(page);
    await twoFramesLater(page);
    expect([id, (await drawing(page)) === still]).toEqual([id, true]);
    stills.add(still);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await twoFramesLater(page);
    const moving = await drawing(page);
    await expect.poll(async () => (await drawing(page)) !== moving, { message: id }).toBe(true);
  }
  expect(stills.size).toBe(ids.length);
});

test('the Konami code applies and stores the theme that its banner names, for three seconds', async () => {
  const { page } = await openPortal();
  await page.locator('h1').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of 'ArrowUp ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a'.split(
    ' ',
  ))
    await page.keyboard.press(key);
  const banner = page.getByRole('status').filter({ hasText: 'Konami Code Activated!' });
  const text = await banner.innerText();
  const [id, , stored] = await marks(page);
  expect([text, stored]).toEqual([
    expect.stringContaining(`Theme changed to ${THEMES.find((theme) => theme.id === id).name}`),
    id,
  ]);
  await page.clock.runFor(2900);
  expect(await banner.count()).toBe(1);
  await page.clock.runFor(200);
  await banner.waitFor({ state: 'detached' });
});

test('an unknown theme or language, linked or stored, is ignored', async () => {
  const { page } = await openPortal('/?theme=nope&lang=xx');
  await page.evaluate(() =>
    Object.assign(localStorage, { 'portal-theme': 'nope', i18nextLng: 'xx' }),
  );
  await page.reload();
  await page.getByText('What would you like to show?').waitFor();
  expect((await marks(page))[0]).toBe(null);
});
