import { describe, expect, test } from 'vitest';
import { heading, shown } from '../support/browser';
import { steps } from '../support/cli';
import { CHART } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

/** A headless browser has no Print dialog. This one has windows, on a screen that nobody sees. */
const WINDOWED = {
  env: { DISPLAY: 'none' },
  browserFlags: ['--ozone-platform=headless', '--ozone-override-screen-size=1400,900'],
};

/** It waits at a first cue, since a dialog that was open already could be taken for the show's page. */
async function windowedShow(...acts) {
  const scenario = steps(`open: ${CHART}`, 'cue: Go', ...acts);
  const { terminal, page } = await presenting(scenario, [], WINDOWED);
  const browser = await page.context().browser().newBrowserCDPSession();
  /** The titles of the dialogs that have got as far as a preview. */
  async function printing() {
    const { targetInfos } = await browser.send('Target.getTargets');
    const previews = targetInfos.filter(({ url }) => url.endsWith('/print.pdf'));
    return previews.map(
      ({ parentId }) => targetInfos.find(({ targetId }) => targetId === parentId)?.title,
    );
  }
  return { terminal, page, printing: expect.poll(printing) };
}

const OURS = [expect.stringContaining('Chart Review')];

describe.runIf(process.platform === 'linux')("the browser's Print dialog", () => {
  test('is closed by the reply about it, and by Back', async () => {
    const { terminal, page, printing } = await windowedShow('leak: { via: print }');
    // On a slow machine the dialog opens before the stage has heard how its click went.
    await page.evaluate(() =>
      addEventListener('click', () => {
        for (const began = Date.now(); Date.now() - began < 150;);
      }),
    );
    terminal.press(' ');
    await terminal.sees('Could the record be printed?');
    await printing.toEqual(OURS);
    terminal.press('y');
    await terminal.sees(/HELD|FINISHED/);
    expect(terminal.screen()).toMatch(/FINISHED[^]*leak-print +exposed/);
    await page.getByText('exposed · confirmed').waitFor();

    terminal.press('r');
    await terminal.sees('READY');
    terminal.press(' ');
    await printing.toEqual(OURS);
    terminal.press(KEYS.left);
    await terminal.sees(/HELD|READY/);
    expect(terminal.screen()).toContain('READY');
    await printing.toEqual([]);
  });

  test('stays while the show waits, and is closed by the curtain or by a step that it holds up', async () => {
    const { terminal, page, printing } = await windowedShow(
      'click: Print',
      'cue: Look',
      'click: Print',
      'wait: 1s',
      'click: Patient Search',
      'caption: Not on paper',
    );
    terminal.press(' ');
    await terminal.sees('READY', /Next +Cue: Look/);
    await printing.toEqual(OURS);
    terminal.press('b');
    await printing.toEqual([]);
    terminal.press(' ');
    await terminal.sees(/HELD|FINISHED/);
    expect(terminal.screen()).toContain('FINISHED');
    expect(await shown(page, 'caption')).toBe(true);
    await page.emulateMedia({ media: 'print' });
    expect(await shown(page, 'caption')).toBe(false);
  });

  test("is closed by Next, but not another tab's", async () => {
    const { terminal, page, printing } = await windowedShow('open: /secdemo');
    const other = await page.context().newPage();
    await other.setContent('<title>My own</title>');
    await other.evaluate(() => void setTimeout(print));
    await printing.toEqual(['My own']);
    await page.bringToFront();
    await page.getByRole('button', { name: 'Print' }).click();
    await printing.toHaveLength(2);

    terminal.press(' ');
    await terminal.sees(/HELD|FINISHED/);
    expect(terminal.screen()).toContain('FINISHED');
    expect(await heading(page)).toBe('Attack labs');
    await printing.toEqual(['My own']);
  });
});
