import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreOf } from '../../src/report/score';
import { FILES, PLAIN, PROTECTED, verdict } from '../support/assessments';
import { workspace } from '../support/cli';

test('a score counts only what a browser can stop, and really did or did not', () => {
  expect(scoreOf(PLAIN.verdicts)).toEqual({
    blocked: 1,
    counted: 4,
    inconclusive: 1,
    notScored: 3,
  });
  expect(scoreOf(PROTECTED.verdicts)).toEqual({
    blocked: 3,
    counted: 5,
    inconclusive: 0,
    notScored: 3,
  });
  expect(scoreOf([verdict('formjacking', 'blocked', { by: 'defence' })]).counted).toBe(0);
});

test('compare says what changed, what did not, and why the sides are not like for like', async () => {
  const space = workspace({
    ...FILES,
    'saved on Windows.json': `\uFEFF${JSON.stringify(PROTECTED, null, 2).replaceAll('\n', '\r\n')}`,
  });
  const { json, status, stderr } = await space.run(
    'compare',
    'a.json',
    'saved on Windows.json',
    '--json',
  );
  expect([status, json]).toEqual([
    0,
    {
      changed: [0, 1].map((index) => ({
        lab: PLAIN.verdicts[index].lab,
        from: PLAIN.verdicts[index],
        to: PROTECTED.verdicts[index],
      })),
      same: ['clickjacking', 'webrtc-leak', 'sql-injection', 'geolocation-abuse', 'zero-day'],
      unmatched: ['leak-print', 'from-the-future'],
      warnings: [
        expect.stringMatching(/different ways.*headless.*guided/),
        expect.stringContaining('same checks'),
      ],
    },
  ]);
  expect(stderr).toContain('warning: The two browsers were driven in different ways');
  const { stdout } = await space.run('compare', 'a.json', 'b.json');
  expect(stdout).toMatch(
    /Formjacking +exposed +blocked by browser +changed[^]*Harbor: stopped 3 of 5/,
  );
});

test.each([
  ['UTC', '2 March 2026 at 10:00 UTC'],
  ['Pacific/Honolulu', '2 March 2026 at 00:00 GMT-10'],
  ['Asia/Kolkata', '2 March 2026 at 15:30 GMT+5:30'],
])('a report written in %s names the zone of its times', async (TZ, time) => {
  const space = workspace(FILES);
  await space.start(['compare', 'a.json', 'b.json', '--report', 'r.html'], { TZ }).ended;
  expect(readFileSync(space.at('r.html'), 'utf8')).toContain(time);
});

test.each([
  ['cut short', FILES['b.json'].slice(0, 90), 'is not valid JSON'],
  ['a rehearsal', '{"ok":true,"scenarios":[]}', 'is not an assessment: label'],
  ['of an unknown outcome', FILES['b.json'].replace('"blocked"', '"safe"'), 'verdicts.0.outcome'],
  [
    'doubled',
    JSON.stringify({ ...PLAIN, verdicts: [...PLAIN.verdicts, PLAIN.verdicts[1]] }),
    'two verdicts for formjacking',
  ],
  ['UTF-16', Buffer.from(`\uFEFF${FILES['b.json']}`, 'utf16le'), 'not UTF-8'],
  ['over 2 MB', ' '.repeat(2_000_001), 'too large'],
])('a file that is %s is refused with the cause', async (_kind, content, cause) => {
  const space = workspace({ ...FILES, 'bad.json': content });
  const { status, stderr } = await space.run('compare', 'a.json', 'bad.json', '--report', 'r.html');
  expect([status, stderr, existsSync(space.at('r.html'))]).toEqual([
    2,
    expect.stringMatching(new RegExp(`^error: bad.json .*${cause}`)),
    false,
  ]);
});

test.each([
  ['compare a.json b.json --report a.json', 'would be overwritten'],
  ['compare a.json gone.json', 'gone.json cannot be read: no such file or directory.'],
  ['compare a.json a.json/b.json', 'b.json cannot be read: not a directory.'],
  ['compare a.json b.json --report a.json/r.html', 'r.html cannot be written: not a directory.'],
  ['assess --only leak-copy', 'leak-download, leak-print, leak-screenshot, leak-password.'],
  ['assess --only formjaking', 'Did you mean "formjacking"?'],
  ['assess --only ,', 'names no lab'],
  ['assess --report .', 'is a folder'],
])('%s is refused before anything starts', async (line, cause) => {
  const { status, stderr } = await workspace(FILES).run(...line.split(' '));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
