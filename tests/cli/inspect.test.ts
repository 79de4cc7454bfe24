import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';
import { entry, har } from '../support/har';

const SAMPLE = `${ROOT}/fixtures/samples/shop.har`;

test('a HAR is summed up, and its redacted copy is the same HAR without secrets', async () => {
  const space = workspace();
  const before = (await space.run('inspect', SAMPLE, '--json', '--redact', 'safe copy.har')).json;
  expect(before).toMatchObject({
    format: 'har',
    entries: 25,
    pages: 2,
    statusClasses: { '2xx': 19, '3xx': 2, none: 1 },
    findings: { failed: 3, withSecrets: 8 },
  });
  expect((await space.run('inspect', 'safe copy.har', '--json')).json).toEqual({
    ...before,
    findings: { ...before.findings, withSecrets: 0 },
  });
});

test("a file's text cannot steer the terminal", async () => {
  const json = har(entry('/'));
  json.log.creator.name = 'x\x1b[2J\nFailed  0';
  const { stdout } = await workspace({ 'a.har': JSON.stringify(json) }).run('inspect', 'a.har');
  expect(stdout.split('\n')[0]).toMatch(/HAR, from x\uFFFD\[2J Failed 0$/);
});

test('bad input is refused with its cause, and nothing is overwritten', async () => {
  const space = workspace({
    'a.har': readFileSync(SAMPLE),
    'big.har': '',
    'trace.json': '{"traceEvents":[]}',
    'a.pdf': '%PDF-1.7',
  });
  truncateSync(space.at('big.har'), 300_000_001);
  symlinkSync('a.har', space.at('link.har'));
  for (const [args, reason] of [
    ['none.har', 'cannot be read'],
    ['big.har', 'larger than 300 MB'],
    ['a.pdf', 'it is a PDF'],
    ['trace.json --redact out.har', '--redact is for HAR files'],
    ['a.har --redact ./a.har', 'a.har is named twice'],
    ['a.har --redact link.har', 'link.har is named twice'],
  ])
    expect(await space.run('inspect', ...args.split(' '))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  expect(readFileSync(space.at('a.har'))).toEqual(readFileSync(SAMPLE));
});
