import { expect, test } from 'vitest';
import { THEMES } from '../../src/catalog/looks';
import { go, hasLoaded, stopClock } from '../support/frame';
import { openPortal, visitPortal } from '../support/portal';

const marks = (page) =>
  page.evaluate(() => [
    document.documentElement.dataset.theme ?? null,
    document.body.className,
    localStorage['portal-theme'],
  ]);
const drawing = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const framesLater = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame += 1) await new Promise(requestAnimationFrame);
  });

test('the picker has ten themes in three columns; a choice applies, is stored and announced, and other tabs follow', async () => {
  const { page, server } = await openPortal();
  const other = await page.context().newPage();
  await Promise.all([page, other].map((tab) => tab.emulateMedia({ reducedMotion: 'reduce' })));
  await other.goto(server.url);
  await page.evaluate(() =>
    addEventListener('theme-change', ({ detail }) => (window.announced = detail)),
  );
  const picker = page.getByRole('dialog', { name: 'Choose Your 80s Hero!' });

  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await picker.waitFor();
  expect(await picker.innerText()).toMatch(
    /Transform your security portal experience[^]*Konami Code/,
  );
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
  await other.close();
  await page.reload();
  await page.locator('html.theme-tetris canvas[data-backdrop=tetris]').waitFor();

  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await page.locator('[data-modal-backdrop]').click({ position: { x: 5, y: 5 } });
  await picker.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Choose a theme' }).click();
  await picker.getByRole('button', { name: 'Default Security' }).click();
  expect([await marks(page), await page.locator('canvas').count()]).toEqual([
    [null, '', 'default'],
    0,
  ]);
});

test('every theme but the default has a moving backdrop of its own, loaded on demand and still under reduced motion', async () => {
  const { page } = await visitPortal();
  await page.locator('h1').waitFor();
  const ids = THEMES.map(({ id }) => id).filter((id) => id !== 'default');
  const stills = new Set();
  await page.setViewportSize({ width: 640, height: 480 });
  for (const id of ids) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect([id, await hasLoaded(page, `/assets/${id}-`)]).toEqual([id, false]);
    await go(page, `/nowhere?theme=${id}`);
    await page.locator(`canvas[data-backdrop=${id}][width="640"]`).waitFor();
    await expect.poll(() => hasLoaded(page, `/assets/${id}-`)).toBe(true);
    // The canvas holds the last theme's picture until this one's is painted.
    let still;
    await expect
      .poll(
        async () => {
          const before = await drawing(page);
          await framesLater(page);
          still = await drawing(page);
          return still === before && !stills.has(still);
        },
        { message: id },
      )
      .toBe(true);
    stills.add(still);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect.poll(async () => (await drawing(page)) !== still, { message: id }).toBe(true);
    const moving = await drawing(page);
    await expect.poll(async () => (await drawing(page)) !== moving, { message: id }).toBe(true);
  }
});

test('the Konami code applies and stores the theme that its banner names, for three seconds', async () => {
  const { page } = await visitPortal();
  await page.locator('h1').waitFor();
  await stopClock(page);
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
  const { page } = await visitPortal('/?theme=nope&lang=xx');
  await page.evaluate(() =>
    Object.assign(localStorage, { 'portal-theme': 'nope', i18nextLng: 'xx' }),
  );
  await page.reload();
  await page.getByText('What would you like to show?').waitFor();
  expect((await marks(page))[0]).toBe(null);
});

test('a dark page is dark before the portal has loaded, by choice or by the system, and a choice wins', async () => {
  const { page } = await visitPortal();
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.locator('html.dark').waitFor();
  await page.route('**/assets/*.js', (route) => route.abort());
  async function firstPaint() {
    await page.reload();
    return page.evaluate(() => [
      document.body.innerText,
      getComputedStyle(document.body).backgroundColor,
    ]);
  }
  const [dark, light] = [
    ['', 'rgb(12, 13, 17)'],
    ['', 'rgb(248, 248, 250)'],
  ];
  expect(await firstPaint()).toEqual(dark);
  await page.evaluate(() => localStorage.removeItem('portal-appearance'));
  expect(await firstPaint()).toEqual(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await firstPaint()).toEqual(dark);
  await page.evaluate(() => localStorage.setItem('portal-appearance', 'light'));
  expect(await firstPaint()).toEqual(light);
});
