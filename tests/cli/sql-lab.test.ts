import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { send } from '../support/http';
import { losing } from '../support/losing';

const FOREVER = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';
const RUNAWAY = `' OR (${FOREVER} SELECT count(*) FROM n) --`;
const OWN_BOOKING = { rows: [['Sam Okoro', 'The Salt Road', 'TKT-4F19-C2']] };

async function boxOffice(url, defence = false) {
  const { page } = (
    await send(`${url}/api/runs`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: { lab: 'sql-injection', defence },
    })
  ).json;
  const find = async (body) =>
    (await send(new URL('find', page).href, { method: 'POST', body })).json;
  return { page, find };
}

test('a runaway query is stopped while the server keeps answering, and the next one works', async () => {
  const { url } = await workspace().serve();
  const [{ page, find }, classmate] = await Promise.all([boxOffice(url), boxOffice(url)]);
  const both = [find(RUNAWAY), find(RUNAWAY)];
  // One can be turned away only if the server answers while the other is under way.
  expect((await Promise.race(both)).error).toContain('still running');
  expect((await send(page)).status).toBe(200);
  expect(await classmate.find('WP-2041')).toEqual(OWN_BOOKING);
  expect(await Promise.all(both)).toContainEqual({
    error: 'The query was stopped: it ran for more than 1.5 seconds.',
  });
  expect(await find('WP-2041')).toEqual(OWN_BOOKING);
});

test('memory, rows, size and input are bounded, and the table cannot be changed', async () => {
  const { find } = await boxOffice((await workspace().serve()).url);
  for (const [typed, message] of [
    ["' UNION SELECT 1, 2, randomblob(900000000) --", 'out of memory'],
    [`' UNION ALL SELECT * FROM (${FOREVER} SELECT i, i, i FROM n) --`, 'more than 50 rows'],
    ["' UNION SELECT 1, 2, zeroblob(100000) --", 'too large'],
    ['a'.repeat(301), 'at most 300 characters'],
    ["'", 'unrecognized token'],
  ])
    expect((await find(typed)).error).toContain(message);
  expect(await find("'; DROP TABLE bookings; --")).toEqual({ rows: [] });
  expect((await find("' OR 1=1 --")).rows).toHaveLength(4);
});

test('with the fix on, SQL in the input is only a value', async () => {
  const { find } = await boxOffice((await workspace().serve()).url, true);
  expect(await find(RUNAWAY)).toEqual({ rows: [] });
  expect(await find('WP-2041')).toEqual(OWN_BOOKING);
});

test('a rehearsal ends by itself after using the database', async () => {
  expect(await workspace().rehearse(steps('lab: sql-injection'))).toMatchObject({
    status: 0,
    verdicts: [{ outcome: 'exposed' }],
  });
});

test('a run whose query was stopped says so', async () => {
  const space = workspace();
  const { flags } = await losing(space, '**/find', (route) =>
    route.continue({ postData: RUNAWAY }),
  );
  const { verdicts } = await space.rehearse(steps('lab: sql-injection'), ...flags);
  expect(verdicts).toMatchObject([
    { outcome: 'inconclusive', evidence: expect.stringContaining('The query was stopped') },
  ]);
});
