import { expect, test } from 'vitest';
import { BROWSER, connectTo, isRunning } from '../support/browser';
import { startProgram, steps, workspace } from '../support/cli';
import { otherServer } from '../support/http';

const html = (pages) => (request, response) =>
  response.setHeader('content-type', 'text/html').end(pages[request.url] ?? '');

test("the browser's popup blocker and storage partitioning are on, and the agent is no user gesture", async () => {
  const port = await otherServer(
    html({
      '/store': `<script>localStorage.seen = 'shared'</script>stored`,
      '/frame': `<script>parent.postMessage('storage ' + (localStorage.seen ?? 'partitioned'), '*')</script>`,
      '/top': `<p>waiting</p><iframe></iframe><script>
        document.querySelector('iframe').src = 'http://a.localhost:' + location.port + '/frame';
        onmessage = ({ data }) => setTimeout(() => {
          document.querySelector('p').textContent = data + ', popup ' + (open('/store') ? 'opened' : 'blocked');
        }, 300);</script>`,
    }),
  );
  const [a, b] = ['a', 'b'].map((name) => `http://${name}.localhost:${port}`);
  const scenario = steps(
    `open: ${a}/store`,
    `open: ${b}/top`,
    'expect: { text: "storage partitioned, popup blocked" }',
    'open: /secdemo',
    'expect: { text: Formjacking }',
  );
  expect(
    (await workspace().rehearse(scenario, '--allow-origin', a, '--allow-origin', b)).errors,
  ).toEqual([]);
});

test('--profile keeps what the browser stored', async () => {
  const port = await otherServer(
    html({
      '/': `<body><script>document.body.append('visit ' + (localStorage.n = Number(localStorage.n ?? 0) + 1))</script>`,
    }),
  );
  const origin = `http://127.0.0.1:${port}`;
  const space = workspace();
  for (const visit of [1, 2]) {
    const { errors } = await space.rehearse(
      steps(`open: ${origin}/`, `expect: { text: visit ${visit} }`),
      '--allow-origin',
      origin,
      '--profile',
      'my profile',
    );
    expect(errors).toEqual([]);
  }
});

test('--attach plays in a tab of a running browser, and leaves the rest as it was', async () => {
  const space = workspace();
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
  ];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const { child } = startProgram(
    BROWSER,
    [...flags, ...asRoot, `--user-data-dir=${space.at('own')}`, 'about:blank'],
    {},
  );
  const { browser, port } = await connectTo(space.at('own/DevToolsActivePort'));

  const { verdicts, errors } = await space.rehearse(
    steps('lab: formjacking', 'expect: { outcome: { plain: blocked, protected: exposed } }'),
    '--attach',
    `http://127.0.0.1:${port}`,
  );
  expect([errors, verdicts[0].outcome, isRunning(child.pid)]).toEqual([[], 'exposed', true]);
  await expect
    .poll(() =>
      browser
        .contexts()[0]
        .pages()
        .map((page) => page.url()),
    )
    .toEqual(['about:blank']);
});

test('--attach to something that is no browser says how to start one', async () => {
  const port = await otherServer((_request, response) => response.writeHead(404).end());
  expect(
    await workspace().run('rehearse', 'tour', '--port', '0', '--attach', String(port)),
  ).toMatchObject({ status: 3, stderr: expect.stringContaining('--remote-debugging-port') });
});
