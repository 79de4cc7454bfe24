import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { otherServer } from '../support/http';

test('the tour has notes and an expect in every scene, and passes', async () => {
  const space = workspace();
  const { scenes } = (await space.run('validate', 'tour', '--json')).json.scenarios[0];
  expect(scenes.length).toBeGreaterThanOrEqual(6);
  expect(
    scenes.filter(({ notes, steps }) => !notes || !steps.some((step) => step.startsWith('Expect'))),
  ).toEqual([]);

  const { status, json } = await space.run('rehearse', 'tour', '--json', '--port', '0');
  expect(json.scenarios[0].steps.filter((step) => step.status !== 'passed')).toEqual([]);
  expect([status, json.ok]).toEqual([0, true]);
  expect(json.scenarios[0].steps[0]).toMatchObject({
    scene: 'Welcome',
    step: 'open',
    line: expect.any(Number),
    ms: expect.any(Number),
  });
});

test('a failed expect fails its scenario and skips the rest, and the next one starts fresh', async () => {
  const space = workspace({
    'a.yaml': `${steps(
      'protect: { dlpEnabled: false }',
      'attack: data-exfiltration',
      'expect: { outcome: blocked }',
      'open: /secdemo',
    )}customer: Acme`,
    'b.yaml': steps(
      'attack: data-exfiltration',
      'expect: { outcome: blocked, path: /, noText: Acme }',
    ),
  });
  const { status, json, stderr } = await space.run(
    'rehearse',
    'a.yaml',
    'b.yaml',
    '--json',
    '--port',
    '0',
  );
  const [a, b] = json.scenarios;
  expect([status, json.ok, a.ok, b.ok]).toEqual([1, false, false, true]);
  expect(a.steps.map((step) => step.status)).toEqual(['passed', 'passed', 'failed', 'skipped']);
  expect(b.verdicts).toEqual([
    {
      lab: 'data-exfiltration',
      outcome: 'blocked',
      by: 'simulator',
      basis: 'simulated',
      stage: 'plain',
      evidence: expect.any(String),
    },
  ]);
  expect(stderr).toContain('a.yaml:4: Expected blocked, but data-exfiltration was exposed.');
});

test('with no terminal and no display, present says so and plays through; a failed expect only warns', async () => {
  const space = workspace({
    'a.yaml': steps(
      'attack: phishing',
      'cue: Go on',
      'expect: { outcome: exposed }',
      'caption: The end',
    ),
  });
  const { status, stdout, stderr } = await space.run('present', 'a.yaml', '--port', '0');
  expect(stderr).toMatch(/no terminal.*plain text/);
  expect(stderr).toMatch(/no display.*headless/);
  expect(stdout).toMatch(/✗ Expect exposed[^]*✓ Caption: The end/);
  expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
});

test('present types at a human pace, and rehearse does not', async () => {
  const port = await otherServer((_request, response) =>
    response.setHeader('content-type', 'text/html')
      .end(`<input aria-label="Name"><p id="out"></p><script>
      const times = [];
      addEventListener('input', (event) => {
        times.push(event.timeStamp);
        const gaps = times.slice(1).map((time, index) => time - times[index]);
        out.textContent = Math.min(...gaps) >= 35 ? 'every key waited' : 'some keys did not wait';
      });</script>`),
  );
  const origin = `http://127.0.0.1:${port}`;
  const typing = (result) =>
    steps(
      `open: ${origin}/`,
      `type: { into: Name, text: ${'ab'.repeat(15)} }`,
      `expect: { text: ${result} }`,
    );
  const space = workspace({ 'a.yaml': typing('every key waited') });
  const { json } = await space.run(
    'present',
    'a.yaml',
    '--json',
    '--port',
    '0',
    '--allow-origin',
    origin,
  );
  expect(json.scenarios[0].steps.map(({ status }) => status)).toEqual([
    'passed',
    'passed',
    'passed',
  ]);
  expect(
    (await space.rehearse(typing('some keys did not wait'), '--allow-origin', origin)).errors,
  ).toEqual([]);
});

test('a click waits for the scroll that a key has started, however late that shows', async () => {
  const port = await otherServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(`<body style="height: 300vh">
      <button style="margin-top: 400px" onclick="this.after('Clicked at ' + scrollY)">Go</button><script>
      addEventListener('keydown', async (event) => {
        event.preventDefault();
        for (let frame = -3; frame <= 10; frame += 1) {
          await new Promise(requestAnimationFrame);
          scrollTo(0, 30 * frame);
        }
      });</script>`),
  );
  const origin = `http://127.0.0.1:${port}`;
  const scenario = steps(
    `open: ${origin}/`,
    'press: End',
    'click: Go',
    'expect: { text: Clicked at 300 }',
  );
  expect((await workspace().rehearse(scenario, '--allow-origin', origin)).errors).toEqual([]);
});

test("screenshots go to the scenario's folder or --output-dir, and never through a link", async () => {
  const space = workspace({ 'elsewhere/keep.png': 'mine' });
  symlinkSync(space.at('elsewhere'), space.at('link'));
  const { errors } = await space.rehearse(
    steps('screenshot: shots/one', 'screenshot: link/keep.png'),
  );
  expect(readFileSync(space.at('shots/one.png')).subarray(1, 4).toString()).toBe('PNG');
  expect([errors, readFileSync(space.at('elsewhere/keep.png'), 'utf8')]).toEqual([
    [expect.stringContaining('symbolic link')],
    'mine',
  ]);
  await space.rehearse(steps('screenshot: two.png'), '--output-dir', 'pictures');
  expect(existsSync(space.at('pictures/two.png'))).toBe(true);
});

test("the customer's name is shown as text, and --customer and --var override the file", async () => {
  const scenario = `customer: Northwind\nvars: { name: Northwind }\n${steps('expect: { text: "${name} Demo Portal" }', 'open: /demo/healthcare', 'expect: { text: "${name} · Ambulatory" }')}`;
  const space = workspace();
  expect((await space.rehearse(scenario)).errors).toEqual([]);
  expect(
    (await space.rehearse(scenario, '--customer', '<b>R&D</b>', '--var', 'name=<b>R&D</b>')).errors,
  ).toEqual([]);
});
