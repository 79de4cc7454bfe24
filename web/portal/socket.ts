import ReconnectingSocket from 'partysocket/ws';
import type { ClientMessage } from '../../src/core/api';
import { Listeners } from '../../src/core/listeners';
import { SOCKET_PATH, type ServerMessage } from '../../src/core/socket';

const socket = new ReconnectingSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH, [], {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 2000,
  maxEnqueuedMessages: 50,
});

export const serverMessages = new Listeners<ServerMessage>();
socket.addEventListener('message', ({ data }) =>
  serverMessages.emit(JSON.parse(String(data)) as ServerMessage),
);

/** Once for each connection that ends, however many attempts to reconnect follow. */
export const disconnections = new Listeners<void>();
socket.addEventListener('open', () =>
  socket.addEventListener('close', () => disconnections.emit(), { once: true }),
);

export const isConnected = (): boolean => socket.readyState === socket.OPEN;

/** Sends the message now, and again on each new connection until the result is called. */
export function keepSending(message: ClientMessage): () => void {
  const send = (): void => void socket.send(JSON.stringify(message));
  if (isConnected()) send();
  socket.addEventListener('open', send);
  return () => socket.removeEventListener('open', send);
}

/** With no connection yet, it waits for one. */
export function sendOnce(message: ClientMessage): void {
  socket.send(JSON.stringify(message));
}
