import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { visitor } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { CHART } from '../support/talks';
import { presenting } from '../support/terminal';

const TALK = `title: Data <script>stays</script> & "put"
customer: Northwind <img src=x>
scenes:
  - title: The paste
    notes: Zebra is for the presenter
    steps:
      - open: ${CHART}
      - cue: Giraffe is too
      - leak: { via: paste }
      - attack: phishing
  - title: The end
    steps:
      - expect: { outcome: exposed }
  - title: Never reached
    steps: [reset]
`;

test('the report is one printable file with the customer, browsers, pictures and evidence, and no notes', async () => {
  const space = workspace();
  const { status, verdicts } = await space.rehearse(
    TALK,
    '--versus-extension',
    'reference',
    '--report',
    'out/show.html',
    '--junit',
    'out/junit.xml',
  );
  expect(status).toBe(1);
  expect(readFileSync(space.at('out/show.html'), 'utf8')).not.toMatch(/Zebra|Giraffe/);

  const page = await visitor();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(space.at('out/show.html')).href);
  const text = await page.locator('body').innerText();
  for (const part of [
    'Data <script>stays</script> & "put"',
    'Prepared for Northwind <img src=x>',
    'with the extension reference',
    '1 real attempt: 1 exposed.',
    '1 real attempt: 1 blocked by the browser.',
    'Not shown.',
    ...verdicts.map(({ evidence }) => evidence),
  ])
    expect(text).toContain(part);
  expect(
    await page.evaluate(() => [...document.images].map(({ naturalWidth }) => naturalWidth)),
  ).toEqual([1440, 1440, 1440, 1440]);
  expect(requests.filter((url) => !url.startsWith('data:'))).toHaveLength(1);

  const junit = await page.evaluate(
    (xml) => {
      const suite = new DOMParser().parseFromString(xml, 'text/xml');
      const all = (selector) => [...suite.querySelectorAll(selector)];
      return {
        broken: all('parsererror').length,
        totals: ['name', 'tests', 'failures', 'skipped'].map((name) =>
          all('testsuite')[0].getAttribute(name),
        ),
        failure: all('failure').map((failure) => failure.parentElement.getAttribute('classname')),
      };
    },
    readFileSync(space.at('out/junit.xml'), 'utf8'),
  );
  expect(junit).toEqual({
    broken: 0,
    totals: ['Data <script>stays</script> & "put"', '6', '1', '1'],
    failure: ['The end'],
  });
});

test("the last show's report is kept unasked, even if the terminal is closed, and a rehearsal leaves it alone", async () => {
  const { terminal, space } = await presenting(steps('lab: xss-reflected'));
  // Pictures are taken while the presenter talks.
  const shown = terminal.screen().match(/\d:\d\d/)[0];
  await terminal.sees({
    test: (screen) => Number(screen.match(/\d:(\d\d)/)[1]) > Number(shown.slice(2)) + 2,
  });
  terminal.child.kill('SIGHUP');
  await terminal.ended;
  await space.rehearse(steps('attack: phishing'));
  expect(readFileSync(space.at('data/last-show.html'), 'utf8')).toMatch(
    /<img[^]*arrived at outsider\.localhost/,
  );
  expect(
    JSON.parse(readFileSync(space.at('data/last-show.json'), 'utf8')).scenarios[0].verdicts,
  ).toMatchObject([{ lab: 'xss-reflected' }]);
});

test.each([
  ['present', '--report', 'file/report.html'],
  ['rehearse', '--report', '.'],
  ['rehearse', '--junit', 'file/a/junit.xml'],
  ['rehearse', '--output-dir', 'file/pictures'],
  ['rehearse', '--report', 'a.yaml'],
])('%s %s %s is refused before the show starts', async (command, flag, place) => {
  const space = workspace({ 'a.yaml': steps('screenshot: one'), file: '' });
  const { status, stdout, stderr } = await space.run(command, 'a.yaml', flag, place);
  expect([status, stdout, existsSync(space.data)]).toEqual([2, '', false]);
  expect(stderr).toContain(place);
});
