import { expect, test } from 'vitest';
import { findLab } from '../../src/catalog/labs';
import { emptyStore } from '../../src/store/schema';
import { heading } from '../support/browser';
import { openPortal, visitPortal } from '../support/portal';

const selected = (page) =>
  page.locator('[role=option][aria-selected=true] span').first().innerText();
const labels = (page) => page.locator('[role=option] span:first-of-type').allInnerTexts();

async function openPalette(page) {
  await page.getByRole('button', { name: 'Demo Time' }).first().waitFor();
  await page.keyboard.press('Control+k');
  await page.getByRole('option').first().waitFor();
}

test('nine commands lead; a search covers labels, keywords and categories; a theme is a command too', async () => {
  const { page } = await visitPortal();
  await openPalette(page);
  const categories = await page.locator('[role=option] span:last-of-type').allInnerTexts();
  expect(
    (await labels(page)).slice(0, 9).map((label, index) => `${categories[index]}: ${label}`),
  ).toEqual([
    'Navigation: Home',
    'Intranet: Intranet',
    'Intranet: Employee Directory',
    'Intranet: Email',
    'Intranet: Chat',
    'Intranet: HR Policies',
    'Call Center: Call Center Dashboard',
    'Call Center: Knowledge Base',
    'Demo: Security Demo',
  ]);
  for (const [query, found] of [
    ['PLOYEE dir', ['Employee Directory']],
    ['handbook', ['HR Policies']],
    ['navigation', ['Home']],
    ['(.*', []],
    ['pac-man', ['Pac-Man']],
  ]) {
    await page.getByRole('combobox').fill(query);
    await expect.poll(async () => (await labels(page)).slice(0, 1)).toEqual(found);
    expect(await page.getByText('Nothing matches.').count()).toBe(1 - found.length);
  }
  await page.getByRole('option').click();
  await page.locator('html[data-theme=pacman]').waitFor();
});

test('Ctrl+K toggles it; arrows stay in bounds; a new query selects the first match; Enter runs it', async () => {
  const { page } = await visitPortal();
  await openPalette(page);
  await page.keyboard.press('ArrowUp');
  expect(await selected(page)).toBe('Home');
  await page.keyboard.type('HEALTH');
  await expect
    .poll(() => labels(page))
    .toEqual(expect.arrayContaining(['Clinic Today', 'Chart Review']));
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowDown');
  expect(await selected(page)).toBe((await labels(page)).at(-1));
  await page.keyboard.type('c');
  await expect.poll(() => selected(page)).toBe('Clinic Today');
  await page.getByRole('combobox').fill(findLab('formjacking').description.slice(1));
  await expect.poll(() => selected(page)).toBe('Formjacking');
  await page.keyboard.press('Enter');
  await expect.poll(() => heading(page)).toBe('Formjacking');

  for (const key of ['Escape', 'Control+k']) {
    await openPalette(page);
    expect(await selected(page)).toBe('Home');
    await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
});

test('a hidden tile leaves the palette, and the brand goes along with its commands', async () => {
  const brand = {
    key: 'k1',
    companyName: 'Acme',
    logoSvgLight: null,
    logoSvgDark: null,
    faviconDataUrl: null,
  };
  const { page, space, server } = await openPortal('/?key=k1', {
    files: { 'data/store.json': JSON.stringify({ ...emptyStore(), brands: [brand] }) },
  });
  await openPalette(page);
  await expect.poll(() => labels(page)).toContain('Chart Review');
  await space.run('admin', 'tiles', 'hide', 'healthcare');
  await expect.poll(() => labels(page)).not.toContain('Chart Review');

  const visited = [];
  page.on('framenavigated', (frame) => visited.push(frame.url().replace(server.url, '')));
  await page.getByRole('option', { name: 'Security Demo' }).click();
  await expect.poll(() => visited).toEqual(['/secdemo?key=k1', '/secdemo']);
  await expect.poll(() => page.title()).toBe('Attack labs · Acme Demo Portal');
});
