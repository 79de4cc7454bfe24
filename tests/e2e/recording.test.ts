import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { workspace } from '../support/cli';
import { presenting } from '../support/terminal';
import {
  cuesOf,
  framesOf,
  hasCaption,
  hasTitle,
  leftovers,
  near,
  playable,
  rowOf,
  videoTest,
} from '../support/video';

videoTest(
  'a rehearsal is filmed at a human pace, with its words in the picture and beside it',
  async () => {
    const name = `-my "first" demo's 100%d`;
    const space = workspace({
      [`${name}.mp4`]: 'an older take',
      'talk.yaml': `title: 'Q3; a=b #1'
scenes:
  - title: R&D <b>
    notes: Whisper this.
    steps:
      - wait: 1 s
      - hover: Attack labs
      - caption: "a --> b\\n\\nNOTE ünï"
`,
    });
    const result = await space.run(
      'rehearse',
      'talk.yaml',
      '--port',
      '0',
      '--json',
      '--record',
      `${name}.mp4`,
    );
    expect([result.status, result.json.ok], result.stderr).toEqual([0, true]);
    expect(result.stderr).toMatch(/Encoding the video: 100%\nWrote .*H\.264 by ffmpeg/);
    expect(leftovers(space)).toEqual([]);

    const file = space.at(`${name}.mp4`);
    const video = playable(file);
    expect(video).toMatchObject({
      codec: 'h264',
      title: 'Q3; a=b #1',
      chapters: [{ title: 'R&D <b>', start: 0, end: video.frames }],
    });
    const [title, caption, ...others] = cuesOf(space.at(`${name}.vtt`));
    expect([title, caption, others]).toMatchObject([
      { text: 'R&amp;D &lt;b&gt;', start: 0 },
      { text: 'a --&gt; b\nNOTE ünï', end: video.frames },
      [],
    ]);
    // The caption stays long enough to be read.
    expect(caption.end - caption.start).toBeGreaterThan(85);
    expect(readFileSync(file).includes('Whisper')).toBe(false);

    const frames = framesOf(file);
    expect(frames.slice(0, title.end).some(hasTitle)).toBe(true);
    expect(frames.findIndex(hasCaption)).toBeGreaterThanOrEqual(caption.start);
    expect(hasCaption(frames.at(-1))).toBe(true);
  },
);

const TALK = `scenes:
  - title: Unseen
    steps: [{ open: /demo/healthcare/chart-review }, { caption: Behind the curtain }]
  - title: Leak
    steps: [{ leak: { via: paste, to: chat } }]
  - title: Lab
    steps: [{ lab: csrf-attack }]
  - title: After
    steps: [{ open: / }, { hover: Attack labs }, { cue: Never }]
`;
const BANNER = [253, 220, 68];

/** Lays a sheet over the page, and over or under what the agent draws. */
const cover = (page, style) =>
  page.evaluateHandle(async (css) => {
    const sheet = document.documentElement.appendChild(document.createElement('div'));
    sheet.style.cssText = `position: fixed; inset: 0; ${css}`;
    for (let frame = 0; frame < 10; frame += 1) await new Promise(requestAnimationFrame);
    return sheet;
  }, style);

videoTest(
  'a talk is followed into tabs, windows and a new browser, but not behind the curtain',
  async () => {
    const {
      terminal,
      space,
      room,
      page: seen,
    } = await presenting(TALK, ['--from', 'Leak', '--record', 'talk.mp4']);
    const page = seen
      .context()
      .pages()
      .find((each) => each.url().includes('/healthcare'));
    terminal.press(' ');
    await terminal.sees('READY', /csrf-attack +exposed/);

    terminal.press('b');
    await page.locator('demoportal-overlay .curtain.blank').waitFor();
    const secret = await cover(page, 'z-index: 2147483647; background: #f0f');
    await secret.evaluate((sheet) => sheet.remove());
    terminal.press('b ');
    await terminal.sees('READY', /After +2\/3/);

    process.kill(room.pid(), 'SIGKILL');
    await terminal.sees('reopened at this scene', 'READY');
    const reopened = await room.look();
    // Each stripe is one pixel of the video wide, so an enlarged picture would be grey.
    await cover(
      reopened,
      'z-index: 999; left: 720px; background: repeating-linear-gradient(90deg, #000 0 0.75px, #fff 0.75px 1.5px)',
    );
    await cover(reopened, 'z-index: 999; right: 720px; background: #0f0');
    const cursor = await reopened.locator('demoportal-overlay .cursor').boundingBox();
    terminal.press('q');
    expect(await terminal.ended).toBe(0);
    expect(terminal.raw()).toMatch(/━.* Encoding the video: 100%/);

    const file = space.at('talk.mp4');
    const { chapters } = playable(file);
    const titles = ['Leak', 'Lab', 'After'];
    expect(chapters.map(({ title }) => title)).toEqual(titles);
    expect(cuesOf(space.at('talk.vtt'))).toMatchObject(
      chapters.map(({ title, start }) => ({ text: title, start: expect.closeTo(start, -0.5) })),
    );

    const frames = framesOf(file);
    const [leak, lab] = chapters.map(({ start, end }) => frames.slice(start, end));
    const inTab = (frame) => near(frame(100, 10), BANNER);
    const inWindow = (frame) => [380, 390, 400].some((y) => near(frame(420, y), BANNER));
    expect([inTab(leak[0]), leak.some(inTab), inTab(lab.at(-1))]).toEqual([false, true, false]);
    expect([inWindow(lab[0]), lab.some(inWindow), inWindow(frames.at(-1))]).toEqual([
      false,
      true,
      false,
    ]);
    expect(frames.filter((frame) => near(frame(100, 900), [255, 0, 255]))).toEqual([]);
    expect(leak.filter((frame) => near(frame(100, 900), [11, 17, 32]))).toEqual([]);

    const last = frames.length - 1;
    expect(near(frames[last](600, 900), [0, 255, 0])).toBe(true);
    const [underCursor] = rowOf(file, last, (cursor.x + 5) * (4 / 3), (cursor.y + 12) * (4 / 3), 1);
    expect(underCursor).toBeLessThan(60);
    const stripes = rowOf(file, last, 1400, 700, 16);
    const steps = stripes.slice(1).map((value, index) => Math.abs(value - stripes[index]));
    expect(Math.min(...steps)).toBeGreaterThan(150);
  },
);
