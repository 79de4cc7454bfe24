import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quietProfile } from '../../src/stage/quiet-profile';
import { browserWith, isRunning, keptProfile, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { html, otherServer } from '../support/http';
import { runSealed } from '../support/networks';
import { CHART } from '../support/talks';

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

test('a rehearsal with forms, typing and a download asks nothing of any other machine', async () => {
  const space = workspace({
    'talk.yaml': steps(
      'open: /demo/healthcare/patient-search',
      'type: { into: Search patients, text: Alvarez }',
      'open: personal:chat',
      'type: { into: Message, text: Hello there }',
      'lab: phishing',
      'lab: drive-by-demo',
    ),
  });
  const browser = browserWith(space, `--log-net-log=${space.at('net.json')}`);
  const { status } = await runSealed(
    space,
    'rehearse',
    'talk.yaml',
    '--port',
    '0',
    '--browser',
    browser,
  );
  const asked = readFileSync(space.at('net.json'), 'utf8').matchAll(/"url":"https?:\/\/([^:/"]+)/g);
  const hosts = [...new Set(Array.from(asked, ([, host]) => host))];
  expect([status, hosts]).toEqual([0, expect.arrayContaining(['localhost'])]);
  expect(hosts.filter((host) => !/(^|\.)(localhost|test)$/.test(host))).toEqual([]);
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
      ...keptProfile(space, 'my profile'),
    );
    expect(errors).toEqual([]);
  }
});

test('--attach plays in a tab of a running browser, and leaves the rest as it was', async () => {
  const space = workspace();
  const { child, browser, port } = await runningBrowser(quietProfile(space.at('own')));

  const { verdicts, errors } = await space.rehearse(
    steps(
      'lab: formjacking',
      'expect: { outcome: { plain: blocked, protected: exposed } }',
      `open: ${CHART}`,
      'leak: { via: upload }',
      'expect: { outcome: exposed }',
    ),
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
