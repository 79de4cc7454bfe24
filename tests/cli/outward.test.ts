import { expect, test } from 'vitest';
import { KEY, beginStream, ending, mockApi, portalFor, tlsServer, words } from '../support/outward';

const PROMPT = { messages: [{ role: 'user', content: 'Hi' }], maxTokens: 9 };

test('only an admin or the operator makes the server connect', async () => {
  const [api, tls] = await Promise.all([
    mockApi((response) => beginStream(response).end(words(`Hello ${KEY}`) + ending())),
    tlsServer(),
  ]);
  const { call, operatorToken, server } = await portalFor(api);
  const all = (token) =>
    Promise.all([
      call('POST /outward/handshake', token, { host: '127.0.0.1', port: tls.port }),
      call('POST /outward/anthropic/messages', token, PROMPT),
      call('GET /outward/anthropic/settings', token),
    ]);
  for (const [token, refusal] of [
    [undefined, 401],
    ['guess', 401],
    ['bo-token', 403],
  ])
    expect((await all(token)).map(({ status }) => status)).toEqual([refusal, refusal, refusal]);
  const bad = await Promise.all([
    call('POST /outward/handshake', 'ada-token', { port: tls.port }),
    call('POST /outward/anthropic/messages', 'ada-token', { ...PROMPT, maxTokens: 0 }),
    call('POST /outward/anthropic/messages', 'ada-token', { ...PROMPT, system: 'x'.repeat(1e6) }),
  ]);
  expect(bad.map(({ status }) => status)).toEqual([400, 400, 413]);
  expect([api.connections, tls.connections]).toEqual([0, 0]);

  for (const token of ['ada-token', operatorToken]) {
    const [shaken, replied, settings] = await all(token);
    expect(shaken.json).toMatchObject({ protocol: 'TLSv1.3', trusted: false });
    expect(replied.text).toContain('Hello [key]');
    expect(settings.json).toEqual({ baseUrl: api.url, model: 'mock-model' });
  }
  expect([api.calls.length, tls.connections]).toEqual([2, 2]);
  expect(server.output.stdout + server.output.stderr).not.toContain(KEY);
});
