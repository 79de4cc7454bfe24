import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { controller } from '../support/controller';
import { send } from '../support/http';

async function served(space = workspace()) {
  const { url } = await space.serve();
  const order = (body, headers = {}) =>
    send(`${url}/api/shows`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    });
  return { url, order };
}

test("one visitor cannot drive, replace or stage another's show", async () => {
  const { url, order } = await served();
  const [mine, theirs] = [
    (await order({ shipped: 'tour' })).json,
    (await order({ text: steps('open: /') })).json,
  ];
  const [me, them] = [await controller(url, mine.secret), await controller(url, theirs.secret)];
  await me.reaches({ questions: [{ link: mine.stage }] });
  await them.reaches({ questions: [{ link: theirs.stage }] });

  // The audience's tab knows the stage's secret, which commands nothing.
  const stageSecret = theirs.stage.split('=')[1];
  for (const secret of [stageSecret, '', '__proto__'])
    expect(await (await controller(url, secret)).closed).toBe(4404);
  await order({ shipped: 'tour', replaces: stageSecret });
  expect((await order({ shipped: 'tour' }, { origin: 'http://outsider.localhost' })).status).toBe(
    403,
  );
  me.press('blank');
  await me.reaches({ blank: true });
  me.press('quit');
  expect(await me.closed).toBe(4410);
  expect(await (await controller(url, mine.secret)).closed).toBe(4404);
  them.press('pause');
  await them.reaches({ moves: 1, lastMove: 'pause', blank: false });
});

test('a scenario that cannot be played is refused with the cause, and reaches no file', async () => {
  const { order } = await served(workspace({ 'secret.yaml': steps('open: /') }));
  for (const [body, cause] of [
    [{}, 'Give the name of a shipped scenario'],
    [{ shipped: 'tuor' }, 'Did you mean "tour"?'],
    [{ shipped: '../package' }, 'no shipped scenario'],
    [{ shipped: 'secret.yaml' }, 'no shipped scenario'],
    [{ shipped: 'tour', from: 99 }, 'no scene 100'],
    [
      { text: steps('clik: Save'), name: 'Mine' },
      'Mine:2:5: There is no step "clik". Did you mean "click"?',
    ],
    [{ text: steps('include: secret.yaml') }, 'no files to include'],
    [{ text: steps('open: http://127.0.0.1:9/') }, 'scenario:2'],
    [{ text: `scenes:\n${'  - steps: [reset]\n'.repeat(101)}` }, '100 scenes at most'],
    [{ text: '#'.repeat(1_100_000) }, '1 MB at most'],
  ]) {
    const { status, json } = await order(body);
    expect([status, json.error]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test('a server runs 100 shows at most, and a replaced one makes room', async () => {
  const { order } = await served();
  const body = { text: steps('open: /') };
  let last;
  for (let each = 0; each < 100; each += 1) last = (await order(body)).json;
  expect((await order(body)).json.error).toContain('100 shows at most');
  expect((await order({ ...body, replaces: last.secret })).status).toBe(201);
});
