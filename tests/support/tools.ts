import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { toolPath } from '../../src/catalog/tools';
import { axeFindings } from './axe';
import { button, watchFaults } from './frame';
import { visitPortal } from './portal';

export async function openTool(id, open = visitPortal) {
  const opened = await open('/api/health');
  const faults = watchFaults(opened.page, opened.server);
  await opened.page.emulateMedia({ reducedMotion: 'reduce' });
  await opened.page.goto(opened.server.url + toolPath(id));
  await opened.page.locator('.workbench').waitFor();
  return { ...opened, faults };
}

export const chooseFile = (page, name, content) =>
  page
    .locator('.workbench input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** What is on screen has no NaN, passes axe in light and dark, and fits a phone. It leaves the page as it was. */
export async function expectWellMade(page) {
  expect(await page.locator('.workbench').innerText()).not.toMatch(
    /NaN|undefined|Infinity|\[object /,
  );
  expect(await axeFindings(page, '.workbench')).toEqual([]);
  const flip = () => page.evaluate(() => document.documentElement.classList.toggle('dark'));
  await flip();
  await page.evaluate(() =>
    document
      .getAnimations()
      .filter((each) => each instanceof CSSTransition)
      .forEach((each) => each.finish()),
  );
  expect(await axeFindings(page, '.workbench', 'color-contrast')).toEqual([]);
  await flip();
  const size = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.setViewportSize(size);
}
