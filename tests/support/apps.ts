import { expect } from 'vitest';
import { screenPath } from '../../src/catalog/app';
import { findRoute } from '../../src/catalog/routes';
import { go } from './frame';
import { visitPortal } from './portal';

/** Goes to a screen without loading the page again, and waits until it has been drawn. */
export async function goTo(page, path) {
  await go(page, path);
  await page.waitForFunction(
    (title) => document.title.startsWith(`${title} · `),
    findRoute(path).title,
  );
}

export async function openApp(path, open = visitPortal) {
  const opened = await open(path);
  await opened.page.locator('.app h1').waitFor();
  return opened;
}

/** Visits each of an app's screens. One with an id is reached by a link that an earlier one has. */
export async function* screensOf(page, app) {
  const patterns = app.screens.map((screen) => screenPath(app, screen));
  const links = [];
  for (const pattern of patterns.toSorted((a, b) => a.includes(':') - b.includes(':'))) {
    const path = pattern.includes(':')
      ? links.find((link) => findRoute(link)?.path === pattern)
      : pattern;
    expect(path, `a link to ${pattern}`).toBeDefined();
    await goTo(page, path);
    const here = await page
      .locator('.app a[href^="/demo"]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(
      here.filter((link) => !findRoute(link)),
      `broken links on ${path}`,
    ).toEqual([]);
    links.push(...here);
    yield { path, pattern };
  }
}

/** A grid's rows, each as its cells' text by column title. */
export const gridRows = (page, name) =>
  page.getByRole('table', { name, exact: true }).evaluate((table) => {
    const titles = [...table.tHead.rows[0].cells].map((cell) => cell.textContent.trim());
    return [...table.tBodies[0].rows].map((row) =>
      Object.fromEntries(
        [...row.cells].map((cell, index) => [titles[index], cell.textContent.trim()]),
      ),
    );
  });

export const amountIn = (text) => Number(text.replace(/[^\d.-]/g, ''));
