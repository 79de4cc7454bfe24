import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Unlike fetch, this sends the Host it is given, and needs no name to resolve. */
export async function send(address, { method = 'GET', headers = {}, body = '' } = {}) {
  const { port, host, pathname, search } = new URL(address);
  const sent = request({
    host: '127.0.0.1',
    port,
    path: pathname + search,
    method,
    headers: { host, ...headers },
    agent: false,
  });
  sent.end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = await once(sent, 'response');
  const content = await text(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    text: content,
    get json() {
      return JSON.parse(content);
    },
  };
}

/** Another program on a loopback port. */
export async function otherServer(handler?, host = '127.0.0.1', port = 0) {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A loopback port that has just been given up. */
/** Answers each of these paths with its markup. */
export const html = (pages) => (request, response) =>
  response.setHeader('content-type', 'text/html').end(pages[request.url] ?? '');

export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
