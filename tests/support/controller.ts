import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { send } from './http';

export const REMOTE_LINK = /http:\/\/127\.0\.0\.1:\d+\/pair\/[\w-]{22}/;
export const ON_LOOPBACK = ['--remote', '--remote-host', '127.0.0.1'];

/** Waits until the controller's page shows that phase, in that scene. */
export const rests = (page, scene, phase = 'waiting') =>
  page.locator(`[data-scene="${scene}"][data-phase=${phase}]`).waitFor();

/** A controller with no page: the socket alone. */
export async function controller(origin, secret) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/control`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  const own = {
    socket,
    heard,
    view: undefined,
    closed: once(socket, 'close').then(([code]) => code),
    press: (command, seen = own.view.moves) =>
      socket.send(
        JSON.stringify({
          type: 'command',
          command: typeof command === 'string' ? { type: command } : command,
          seen,
        }),
      ),
    reaches: (wanted) => expect.poll(() => own.view).toMatchObject(wanted),
  };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message.view) own.view = message.view;
    else heard.push(message.late);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', secret }));
  return own;
}

export async function pairedController(link) {
  const { headers } = await send(link);
  return controller(new URL(link).origin, headers.location.split('=')[1]);
}
