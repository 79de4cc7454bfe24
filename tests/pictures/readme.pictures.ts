import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { visitor } from '../support/browser';
import { ROOT } from '../support/cli';
import { presenting } from '../support/terminal';
import { terminalHtml } from './terminal-html';

test("the README's pictures, from a real show of the tour", async () => {
  const tour = readFileSync(`${ROOT}/scenarios/tour.yaml`, 'utf8');
  const { terminal, page } = await presenting(tour, ['--customer', 'Northwind Health'], {
    env: { FORCE_COLOR: '1' },
  });
  const picture = (name) => ({ path: `${ROOT}/docs/pictures/${name}.png`, animations: 'disabled' });
  while (!/formjacking +exposed/.test(terminal.screen())) {
    const place = () => terminal.lines().find((line) => line.includes('Next'));
    const before = place();
    terminal.press(' ');
    await terminal.sees('READY', { test: () => place() !== before });
  }
  await page.screenshot(picture('portal'));

  const canvas = await visitor({ deviceScaleFactor: 2 });
  await canvas.setContent(terminalHtml(terminal.emulator));
  await canvas.locator('pre').screenshot(picture('console'));
});
