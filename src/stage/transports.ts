import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { ConnectOverCDPTransport } from 'playwright-core';
import { WebSocket } from 'ws';

// The lines that carry the DevTools protocol between a browser and Playwright.

/** Playwright ignores the answer to a message with this id. */
export const UNHEARD_ID = -9999;

/** Playwright expects a turn of the event loop between two messages. */
function deliver(transport: ConnectOverCDPTransport, message: string): void {
  setImmediate(() => transport.onmessage?.(JSON.parse(message) as object));
}

/** Two pipes: JSON messages, each ended by a NUL. */
export function pipeTransport(input: Writable, output: Readable): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => void input.write(`${JSON.stringify(message)}\0`),
    close: () => transport.onclose?.(),
  };
  let unfinished = '';
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const [first = '', ...rest] = chunk.split('\0');
    const messages = [unfinished + first, ...rest];
    unfinished = messages.pop() ?? '';
    for (const message of messages) deliver(transport, message);
  });
  output.on('close', () => setImmediate(() => transport.onclose?.()));
  // A broken pipe is followed by that close.
  for (const pipe of [input, output]) pipe.on('error', () => undefined);
  return transport;
}

async function socketAddress(address: string, signal: AbortSignal): Promise<string> {
  if (address.startsWith('ws')) return address;
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/?$/, '/json/version');
  const answer = await fetch(url, { signal });
  const about = (await answer.json().catch(() => ({}))) as { webSocketDebuggerUrl?: string };
  if (!about.webSocketDebuggerUrl) throw new Error('that is not a debugging port');
  return about.webSocketDebuggerUrl;
}

/** To a running browser, by its debugging port's address or by its socket's. */
export async function socketTransport(
  address: string,
  ms: number,
): Promise<ConnectOverCDPTransport> {
  const socket = new WebSocket(await socketAddress(address, AbortSignal.timeout(ms)), {
    handshakeTimeout: ms,
    perMessageDeflate: false,
  });
  await once(socket, 'open');
  const transport: ConnectOverCDPTransport = {
    send: (message) => socket.send(JSON.stringify(message)),
    close: () => socket.terminate(),
  };
  socket.on('message', (message: Buffer) => deliver(transport, message.toString()));
  socket.on('close', () => setImmediate(() => transport.onclose?.()));
  socket.on('error', () => undefined);
  return transport;
}

/** The same line, with only those of the browser's messages that pass the test. */
export function filtered(
  line: ConnectOverCDPTransport,
  passes: (message: object) => boolean,
): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => line.send(message),
    close: () => line.close(),
  };
  Object.assign(line, {
    onmessage: (message: object) => passes(message) && transport.onmessage?.(message),
    onclose: () => transport.onclose?.(),
  });
  return transport;
}

/** The same line, with a listener that hears the browser before Playwright does. */
export function overheard(
  line: ConnectOverCDPTransport,
  hear: (message: object) => void,
): ConnectOverCDPTransport {
  return filtered(line, (message) => {
    hear(message);
    return true;
  });
}
