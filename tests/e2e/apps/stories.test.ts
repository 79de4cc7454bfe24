import { expect, test } from 'vitest';
import { APPS } from '../../../src/catalog/apps';
import { pathNow } from '../../support/browser';
import { KEYS, presenting } from '../../support/terminal';
import { STORIES } from './stories';

/** A second press hurries a scene, and is used up by its cue. */
const hurried = (title, steps, last) => ({ title, steps: [...steps, { cue: 'Rest' }, last] });

test('every app has a story', () => {
  expect(Object.keys(STORIES).sort()).toEqual(APPS.map(({ id }) => id).sort());
});

test('in a show, each app leaks its record, and an edit shows on another screen until going back', async () => {
  const stories = Object.entries(STORIES).map(([app, story]) => ({ app, ...story }));
  const scenes = stories.flatMap(({ leakFrom, edit, shownOn }, index) => [
    hurried(`Leak ${index}`, [{ open: leakFrom }, { leak: { via: 'paste', to: 'chat' } }], {
      open: shownOn,
    }),
    hurried(`Edit ${index}`, edit, { open: shownOn }),
  ]);
  const { terminal, page } = await presenting(
    JSON.stringify({ scenes: [{ title: 'Start', steps: [{ open: '/' }] }, ...scenes] }),
  );
  const restsAt = async (title, played) => {
    await terminal.sees(new RegExp(`HELD|(READY|FINISHED)[^]*▶ +\\d+ ${title} +${played}`));
    expect(terminal.screen()).not.toContain('HELD');
  };
  const seen = async ({ app, text }) => [
    app,
    await pathNow(page),
    (await page.locator('.app').innerText()).includes(text),
  ];

  for (const [index, story] of stories.entries()) {
    terminal.press('  ');
    await restsAt(`Leak ${index}`, '4/4');
    await terminal.sees(`Verdicts ${index + 1}`, /paste.* exposed/);
    expect(terminal.screen()).not.toMatch(/blocked|inconclusive/);
    expect(await seen(story)).toEqual([story.app, story.shownOn, false]);
    terminal.press('  ');
    await restsAt(`Edit ${index}`, '(\\d+)/\\2');
    expect(await seen(story)).toEqual([story.app, story.shownOn, true]);
  }
  for (const [index, story] of [...stories.entries()].reverse()) {
    terminal.press(KEYS.left);
    await restsAt(`Edit ${index}`, '0/');
    expect(await seen(story)).toEqual([story.app, story.shownOn, false]);
    terminal.press(KEYS.left);
    await restsAt(`Leak ${index}`, '0/');
  }
});
