import { expect, test } from 'vitest';
import { certificateFor } from '../support/certificates';
import { steps, workspace } from '../support/cli';
import { tile } from '../support/frame';
import { CLASSROOM, CLASS_URL, allowing, classroomRules, hosted } from '../support/hosting';
import { send } from '../support/http';
import { followAsLearner } from '../support/labs';
import { person } from '../support/person';

const LAB = 'lab: formjacking';
const outcomes = ({ json }) => json.scenarios[0].verdicts.map(({ outcome }) => outcome);

async function runLab(page, portal, lab, defence = false) {
  await page.goto(`${portal}/secdemo/${lab}`);
  if (defence) await page.getByRole('switch', { name: 'Defence' }).click();
  await page.getByRole('button', { name: 'Run attack' }).click();
  await followAsLearner(page);
  const verdict = page.getByRole('status', { name: 'Verdict' });
  return `${await verdict.locator('[data-outcome]').first().getAttribute('data-outcome')}: ${await verdict.innerText()}`;
}

async function inClass(traits) {
  const server = await hosted(workspace(), ...CLASSROOM);
  return person({ flags: [classroomRules(server)], ...traits });
}

test('in a classroom the portal and its labs work on plain HTTP, or say why not', async () => {
  const { page, context } = await inClass({ idle: true });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  await page.goto(CLASS_URL);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await tile(page, 'Healthcare').getByRole('link').click();
  await page.waitForURL(/healthcare/);
  await page.getByRole('table').first().waitFor();

  expect(await runLab(page, CLASS_URL, 'formjacking')).toMatch(
    /^exposed[^]*arrived at class\.test:\d+/,
  );
  expect(await runLab(page, CLASS_URL, 'sw-demo')).toMatch(/^inconclusive[^]*needs HTTPS/);
  expect(await runLab(page, CLASS_URL, 'session-attack', true)).toMatch(/^blocked[^]*HttpOnly/);
  await page.getByRole('switch', { name: 'Defence' }).click();
  await expect.poll(() => context.pages().length).toBe(1);
  expect([await context.cookies(), errors]).toEqual([[], []]);
});

test.each([
  ['It went through', /arrived at class\.test:\d+/],
  ['It was blocked', /nothing to upload/],
])(
  'a visitor uploads their own export in an assessment, and says of saving it: %s',
  async (reply, evidence) => {
    const { page, asked } = await inClass({ replies: [[/save the file\?/, reply]] });
    await page.goto(`${CLASS_URL}/secdemo/assessment?only=leak-upload`);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('button', { name: 'Download JSON' }).waitFor();
    expect(await page.locator('main').textContent()).toMatch(evidence);
    expect(asked.join()).not.toMatch(/[/\\]/);
  },
);

test("on plain HTTP, a scenario's command and an assessment's JSON can be copied", async () => {
  const { page } = await inClass({ idle: true });
  async function pasted(name) {
    await page.getByRole('button', { name }).first().click();
    const field = await page.evaluateHandle(() =>
      document.body.appendChild(document.createElement('textarea')),
    );
    await field.press('ControlOrMeta+v');
    return field.inputValue();
  }
  await page.goto(CLASS_URL);
  expect(await pasted('Copy the command')).toBe('demoportal present tour');
  await page.goto(`${CLASS_URL}/secdemo/assessment?only=formjacking`);
  await page.getByRole('button', { name: 'Start' }).click();
  expect(JSON.parse(await pasted('Copy JSON')).verdicts).toMatchObject([
    { lab: 'formjacking', outcome: 'exposed' },
  ]);
});

test('under a lab domain labs run over HTTPS, but for one that needs two sites', async () => {
  const space = workspace();
  const { flags, trust } = await certificateFor(space, 'demo.test', '*.labs.test');
  const portal = 'https://demo.test';
  const { port } = await hosted(
    space,
    ...flags,
    '--public-url',
    portal,
    '--lab-domain',
    'labs.test',
  );
  const { page } = await person({
    idle: true,
    flags: [trust, `--host-resolver-rules=MAP *.test 127.0.0.1:${port}`],
  });
  expect(await runLab(page, portal, 'supply-chain')).toMatch(/^exposed[^]*\.labs\.test/);
  expect(await runLab(page, portal, 'csrf-attack')).toMatch(/^inconclusive[^]*different sites/);
});

test("the operator's own stage gets past the allow-list", async () => {
  const space = workspace({ ...allowing('192.0.2.0/24'), 'a.yaml': steps(LAB) });
  const result = await space.run('rehearse', 'a.yaml', '--json', '--port', '0');
  expect([result.status, outcomes(result)]).toEqual([0, ['exposed']]);
});

test('so does the browser that pairs, and no other client at its address', async () => {
  const space = workspace({ ...allowing('192.0.2.0/24'), 'a.yaml': steps(LAB, 'press: F2') });
  const { page, pair } = await person({ idle: true });
  const { output, ended } = space.start([
    'rehearse',
    'a.yaml',
    '--guided',
    '--json',
    '--port',
    '0',
  ]);
  const link = await pair(() => output.stderr);
  await page.getByText('Press F2').waitFor();
  for (const address of [link, new URL(link).origin])
    expect((await send(address)).text).toContain('Access Restricted');
  await page.locator('demoportal-overlay .card[aria-busy=false]').waitFor();
  await page.keyboard.press('F2');
  const result = await ended;
  expect([result.status, outcomes(result)]).toEqual([0, ['exposed']]);
});
