import { KeyObject } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { toolPath } from '../../src/catalog/tools';
import {
  BasicConstraintsExtension,
  SubjectAlternativeNameExtension,
  X509CertificateGenerator,
} from '../../src/formats/certificate/x509';
import { HOUR, apiAt, button, storedSession, withAccounts } from './accounts';

export const KEY = 'made-up-key-7f3a91c2';
const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** Listens on loopback, and counts its connections. */
export async function listening(server) {
  const open = new Set<{ destroy: () => void }>();
  const mock = { port: 0, connections: 0, open };
  server.on('connection', (socket) => {
    mock.connections += 1;
    open.add(socket.on('error', () => undefined).on('close', () => open.delete(socket)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    open.forEach((socket) => socket.destroy());
  });
  mock.port = server.address().port;
  return mock;
}

/** A TLS server for 127.0.0.1, under a root of its own. */
export async function tlsServer({
  issuer = 'Larkfield Test Root',
  hoursOld = 1,
  hoursLeft = 2000,
  extensions = [],
  options = {},
} = {}) {
  const [rootKeys, keys] = await Promise.all(
    [0, 1].map(() => crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify'])),
  );
  const signed = {
    issuer: `CN=${issuer}`,
    signingKey: rootKeys.privateKey,
    signingAlgorithm: ALGORITHM,
  };
  const [leaf, root] = await Promise.all([
    X509CertificateGenerator.create({
      ...signed,
      subject: 'CN=mock',
      publicKey: keys.publicKey,
      notBefore: new Date(Date.now() - hoursOld * HOUR),
      notAfter: new Date(Date.now() + hoursLeft * HOUR),
      extensions: [
        new SubjectAlternativeNameExtension([{ type: 'ip', value: '127.0.0.1' }]),
        ...extensions,
      ],
    }),
    X509CertificateGenerator.create({
      ...signed,
      subject: signed.issuer,
      publicKey: rootKeys.publicKey,
      notBefore: new Date('2020-01-01'),
      notAfter: new Date('2099-01-01'),
      extensions: [new BasicConstraintsExtension(true)],
    }),
  ]);
  const server = createServer({
    cert: `${leaf.toString('pem')}\n${root.toString('pem')}`,
    key: KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }),
    ALPNProtocols: ['h2'],
    ...options,
  });
  return Object.assign(await listening(server), { root: root.toString('pem') });
}

export const sse = (type, more = {}) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...more })}\n\n`;
export const words = (text) =>
  sse('content_block_delta', { index: 0, delta: { type: 'text_delta', text } });
export const ending = (stop_reason = 'end_turn') =>
  sse('content_block_stop', { index: 0 }) +
  sse('message_delta', {
    delta: { stop_reason },
    usage: { input_tokens: null, output_tokens: 15 },
  }) +
  sse('message_stop');

export function beginStream(response) {
  response.writeHead(200, {
    'content-type': 'text/event-stream',
    'request-id': 'req_mock01',
    'anthropic-ratelimit-requests-limit': 50,
    'anthropic-ratelimit-requests-remaining': 49,
    'anthropic-ratelimit-requests-reset': '2030-01-01T00:00:30Z',
  });
  response.write(
    sse('message_start', {
      message: { model: 'mock-model', usage: { input_tokens: 25, output_tokens: 1 } },
    }) +
      sse('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }) +
      sse('ping'),
  );
  return response;
}

export const refuse = (response, status, type, message, headers = {}) =>
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ type: 'error', error: { type, message } }));

/** A Messages API. Each call is noted with its response, for `reply` or the test to write. */
export async function mockApi(reply?) {
  const calls = [];
  const mock = await listening(
    createHttpServer(async (request, response) => {
      calls.push({
        url: request.url,
        headers: request.headers,
        body: await json(request),
        response,
      });
      reply?.(response);
    }),
  );
  return Object.assign(mock, { calls, url: `http://127.0.0.1:${mock.port}` });
}

/** A portal that asks this mock. `ada-token` is an admin's, and `bo-token` a plain user's. */
export async function portalFor(api, key = KEY) {
  const space = withAccounts({ sessions: [storedSession('ada'), storedSession('bo')] });
  Object.assign(space.env, {
    ANTHROPIC_BASE_URL: api.url,
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_MODEL: 'mock-model',
    DEBUG: '1',
  });
  const server = await space.serve();
  const { operatorToken } = JSON.parse(
    readFileSync(space.at(`data/servers/${server.port}.json`), 'utf8'),
  );
  return {
    space,
    server,
    operatorToken,
    call: apiAt(server.url),
    toolUrl: (id) => server.url + toolPath(id),
  };
}

export async function unlock(page, token) {
  await page.getByLabel('Operator token').fill(token);
  await button(page, 'Unlock').click();
}

export const hasClosed = (response) => expect.poll(() => response.closed).toBe(true);
