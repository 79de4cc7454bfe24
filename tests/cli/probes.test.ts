import { expect, test } from 'vitest';
import { workspace } from '../support/cli';
import { send } from '../support/http';

test('the probes are bounded in size and rate, and are for the portal alone', async () => {
  const { url } = await workspace().serve();
  const call = (path, options?) => send(`${url}/api/probes${path}`, options);
  const upload = (bytes, headers = {}) =>
    call('/upload', { method: 'POST', body: 'x'.repeat(bytes), headers });

  expect((await call('/download?bytes=1000000')).headers).toMatchObject({
    'content-length': '1000000',
    'cache-control': 'no-store',
  });
  for (const bytes of ['1000001', '0', '-1', '1e3', '', '1&bytes=2'])
    expect((await call(`/download?bytes=${bytes}`)).status).toBe(400);
  expect((await upload(1_000_000)).json).toEqual({ bytes: 1_000_000 });
  expect((await upload(1_000_001)).status).toBe(413);
  expect((await upload(9, { 'content-encoding': 'gzip' })).status).toBe(415);
  expect((await call('/page')).headers['content-security-policy']).toContain(
    "frame-ancestors 'self'",
  );
  expect((await call('/page/other.js')).status).toBe(404);
  expect((await call('/ping', { headers: { 'sec-fetch-site': 'cross-site' } })).status).toBe(403);

  const statuses = [];
  while (statuses.length < 101) statuses.push((await call('/sites', { method: 'POST' })).status);
  expect(statuses.indexOf(429)).toBe(100);
  expect((await call('/ping')).headers['x-ratelimit-limit']).toBe('1275');
});
