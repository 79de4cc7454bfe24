import { test } from 'vitest';
import { screenPath } from '../../src/catalog/app';
import { APPS } from '../../src/catalog/apps';
import { openApp, screensOf } from '../support/apps';
import { visitor } from '../support/browser';
import { ROOT } from '../support/cli';
import { openPortal } from '../support/portal';

const WINDOW = { width: 1440, height: 810 };
const inWholeBrowser = (path) => openPortal(path, { whole: true });
const homeOf = (app) => screenPath(app, app.screens[0]);

async function contactSheet(file, shots, { across, width, grey = false }) {
  const canvas = await visitor({ viewport: { width, height: 100 } });
  const figures = shots.map(
    ({ name, picture }) =>
      `<figure style="margin:0">${name}<img style="display:block;width:100%" src="data:image/png;base64,${picture.toString('base64')}"></figure>`,
  );
  await canvas.setContent(
    `<body style="margin:8px;display:grid;grid-template-columns:repeat(${across},1fr);gap:8px;font:13px sans-serif;background:#333;color:#fff;filter:grayscale(${Number(grey)})">${figures.join('')}`,
  );
  await canvas.screenshot({ path: `${ROOT}/${file}`, fullPage: true });
}

async function shoot(page, name, options = {}) {
  await page.evaluate(() => document.fonts.ready);
  return { name, picture: await page.screenshot({ animations: 'disabled', ...options }) };
}

test.each(APPS.map((app) => [app.id, app]))('%s: every screen', async (id, app) => {
  const { page } = await openApp(`${homeOf(app)}?perf=false`, inWholeBrowser);
  await page.setViewportSize(WINDOW);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.reload();
    const shots = [];
    for await (const { path } of screensOf(page, app))
      shots.push(
        await shoot(page, path, {
          path: `${ROOT}/screenshots/${id}/${colorScheme}${path.replace(/\W+/g, '-')}.png`,
        }),
      );
    await contactSheet(`screenshots/${id}-${colorScheme}.png`, shots, {
      across: shots.length > 4 ? 3 : 2,
      width: 2000,
    });
  }
});

test('the home screens, for the manual and in greyscale', async () => {
  const { page, server } = await openApp(homeOf(APPS[0]), inWholeBrowser);
  await page.setViewportSize(WINDOW);
  const shots = [];
  for (const app of APPS) {
    await page.goto(`${server.url}${homeOf(app)}?perf=false`);
    await page.locator('.app h1').waitFor();
    shots.push(await shoot(page, app.title));
  }
  await contactSheet('docs/pictures/apps.png', shots, { across: 4, width: 1400 });
  await contactSheet('screenshots/greyscale.png', shots, { across: 3, width: 2000, grey: true });
});
