import { createServer } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '../../src/core/lines';
import { CRLDistributionPointsExtension, Extension } from '../../src/formats/certificate/x509';
import { ask } from '../../src/server/outward/anthropic';
import { keyIn, settingsIn } from '../../src/server/outward/anthropic-settings';
import { handshake, readTarget } from '../../src/server/outward/handshake';
import { HANG_MS } from '../support/hang';
import {
  KEY,
  beginStream,
  ending,
  listening,
  mockApi,
  refuse,
  sse,
  tlsServer,
  words,
} from '../support/outward';

const staying = () => new AbortController().signal;
const shake = ({ port }, options = {}) =>
  handshake({ host: '127.0.0.1', port }, staying(), { limitMs: HANG_MS, ...options });
const seen = ({ interception }) =>
  interception.signs.filter((sign) => sign.seen).map(({ name }) => name);

test('a chain under a listed root is trusted, and one under its namesake is not', async () => {
  const extensions = [
    new Extension('1.3.6.1.4.1.11129.2.4.2', false, Uint8Array.of(4, 0)),
    new CRLDistributionPointsExtension(['http://ca.example/list.crl']),
  ];
  const [server, namesake] = await Promise.all([
    tlsServer({ hoursOld: 100, extensions }),
    tlsServer({ hoursLeft: 10_000 }),
  ]);
  const good = await shake(server, { roots: [server.root] });
  expect(good).toMatchObject({
    protocol: 'TLSv1.3',
    alpn: 'h2',
    trusted: true,
    warnings: [],
    report: { level: 'pass' },
    interception: { verdict: 'no sign' },
  });
  expect(seen(good)).toEqual([]);
  const bad = await shake(namesake, { roots: [server.root] });
  expect(bad).toMatchObject({
    trusted: false,
    report: { level: 'error' },
    interception: { verdict: 'possible' },
  });
  expect(seen(bad)).toEqual(['Root', 'Age', 'Transparency', 'Revocation', 'Lifetime']);
});

test('an expired chain is untrusted without being called intercepted', async () => {
  const server = await tlsServer({ hoursOld: 100, hoursLeft: -1 });
  expect(await shake(server, { roots: [server.root] })).toMatchObject({
    trusted: false,
    interception: { verdict: 'no sign' },
  });
});

test('an obsolete protocol is reported rather than refused', async () => {
  const server = await tlsServer({
    options: { minVersion: 'TLSv1', maxVersion: 'TLSv1', ciphers: 'DEFAULT:@SECLEVEL=0' },
  });
  expect((await shake(server)).warnings).toEqual([
    'TLSv1 is obsolete, and browsers refuse it.',
    'The cipher uses CBC, which is obsolete.',
  ]);
});

test('a port that is silent, or speaks something else, is named', async () => {
  const silent = await listening(createServer((socket) => socket.resume()));
  await expect(shake(silent, { limitMs: 50 })).rejects.toThrow('within 0.05 s');
  await expect(shake(await mockApi())).rejects.toThrow('does not speak TLS');
});

test.each([
  [{ host: 'Shop.Example' }, 'shop.example', 443],
  [{ host: 'https://shop.example:8443/cart' }, 'shop.example', 8443],
  [{ host: 'shop.example:8443', port: '993' }, 'shop.example', 993],
  [{ host: '2001:db8::1' }, '[2001:db8::1]', 443],
])('reads the target %j', (typed, host, port) => {
  expect(readTarget(typed)).toEqual({ host, port });
});

test.each([
  {},
  { host: '' },
  { host: 'a.example', port: 0 },
  { host: 'a b' },
  { host: 'a.example', port: 65_536 },
  { host: 'a.example', port: 'https' },
])('refuses the target %j', (typed) => {
  expect(() => readTarget(typed)).toThrow(/host|port/);
});

async function asked(reply, limits = {}) {
  const api = await mockApi(reply);
  const events = [];
  const prompt = { system: '', messages: [{ role: 'user' as const, content: 'Hi' }], maxTokens: 9 };
  for await (const event of ask({ baseUrl: api.url, model: 'm', key: KEY }, prompt, staying(), {
    silenceMs: HANG_MS,
    totalMs: HANG_MS,
    bytes: 1e5,
    ...limits,
  }))
    events.push(event);
  expect(JSON.stringify(events)).not.toContain(KEY);
  return {
    api,
    last: events.at(-1),
    text: events.map((event) => (event.type === 'text' ? event.text : '')).join(''),
    facts: Object.assign({}, ...events.map(({ facts }) => facts)),
  };
}

test('a reply passes over thinking and unknown events, and takes running totals', async () => {
  const thinking = sse('content_block_delta', {
    delta: { type: 'thinking_delta', thinking: 'Hm' },
  });
  const { api, last, text, facts } = await asked((response) =>
    beginStream(response).end(
      (
        `: comment\n\n${thinking}${sse('yet_to_come')}` +
        words('Grüß ') +
        words('dich') +
        sse('message_delta', { usage: { output_tokens: 7 } }) +
        ending()
      ).replaceAll('\n', '\r\n'),
    ),
  );
  expect([last, text]).toEqual([{ type: 'done' }, 'Grüß dich']);
  expect(facts).toMatchObject({
    requestId: 'req_mock01',
    stopReason: 'end_turn',
    usage: { input_tokens: 25, output_tokens: 15 },
    limits: [{ name: 'requests', limit: 50, remaining: 49 }],
    firstTokenMs: expect.any(Number),
  });
  expect(api.calls[0]).toMatchObject({
    url: '/v1/messages',
    headers: { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' },
  });
  expect(api.calls[0].body).toEqual({
    model: 'm',
    max_tokens: 9,
    stream: true,
    messages: [{ role: 'user', content: 'Hi' }],
  });
});

test.each([
  [400, 'invalid_request_error', 'fault with the request'],
  [401, 'authentication_error', 'ANTHROPIC_API_KEY'],
  [403, 'permission_error', 'may not use'],
  [404, 'not_found_error', 'ANTHROPIC_MODEL'],
  [413, 'request_too_large', 'Shorten'],
  [429, 'rate_limit_error', 'rate limit'],
  [500, 'api_error', 'side of the API'],
  [529, 'overloaded_error', 'for everyone'],
])('HTTP %i is explained once, without the key', async (status, type, advice) => {
  const { api, last, facts } = await asked((response) =>
    refuse(response, status, type, `No to ${KEY}`, { 'retry-after': 7, 'request-id': KEY }),
  );
  expect(last.text).toMatch(new RegExp(`^HTTP ${status} ${type}.*${advice}.*No to \\[key\\]$`));
  expect([facts.retryAfterSeconds, api.calls.length]).toEqual([7, 1]);
});

test.each([
  [
    'overloaded_error. The API is overloaded',
    (response) =>
      beginStream(response).write(
        sse('error', { error: { type: 'overloaded_error', message: 'Overloaded' } }),
      ),
  ],
  ['ended before the reply was complete', (response) => beginStream(response).end(words('Half'))],
  ['closed the connection', (response) => response.destroy()],
  ['not JSON', (response) => beginStream(response).write('data: {\n\n')],
  ['not an event stream', (response) => response.end('<h1>Blocked</h1>')],
  ['HTTP 413 request_too_large', (response) => response.writeHead(413).end('<html>')],
  ['over the limit of 100 kB', (response) => beginStream(response).write('x'.repeat(2e5))],
  ['sent nothing for 50 ms', beginStream, { silenceMs: 50 }],
  ['cut off after 50 ms', beginStream, { totalMs: 50 }],
])('a bad answer says: %s', async (text, reply, limits?) => {
  expect((await asked(reply, limits)).last).toEqual({
    type: 'fault',
    text: expect.stringContaining(text),
  });
});

test('a redirect is not followed', async () => {
  const elsewhere = await mockApi();
  const { last } = await asked((response) =>
    response.writeHead(307, { location: elsewhere.url }).end(),
  );
  expect([last.text, elsewhere.connections]).toEqual([expect.stringContaining('not followed'), 0]);
});

test('bad variables are named, and never quoted', () => {
  expect(settingsIn({ ANTHROPIC_BASE_URL: 'https://gate.example/ai/v1/' }).baseUrl).toBe(
    'https://gate.example/ai',
  );
  expect(() => settingsIn({ ANTHROPIC_BASE_URL: 'https://me:hush@gate.example' })).toThrow(
    /^ANTHROPIC_BASE_URL(?!.*hush)/,
  );
  expect(() => keyIn({ ANTHROPIC_API_KEY: 'hush\nhush' })).toThrow(/^ANTHROPIC_API_KEY(?!.*hush)/);
});

test('lines are the same wherever the bytes are split', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme' })),
      fc.integer({ min: 1, max: 9 }),
      async (lines, step) => {
        const bytes = Buffer.from(lines.map((line) => `${line}\r\n`).join(''));
        const body = new ReadableStream({
          start(controller) {
            for (let at = 0; at < bytes.length; at += step)
              controller.enqueue(bytes.subarray(at, at + step));
            controller.close();
          },
        });
        const read = [];
        for await (const line of linesOf(body)) read.push(line);
        expect(read).toEqual(lines);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test('a handshake ends when its caller leaves', async () => {
  const leaving = new AbortController();
  const { port, open } = await listening(
    createServer((socket) => socket.once('data', () => leaving.abort())),
  );
  await expect(handshake({ host: '127.0.0.1', port }, leaving.signal)).rejects.toThrow('ABORT_ERR');
  await expect.poll(() => open.size).toBe(0);
});
