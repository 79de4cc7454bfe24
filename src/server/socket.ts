import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { clientMessageSchema } from '../core/api';
import { STAGE_SOCKET_PATH } from '../core/pairing';
import { SOCKET_PATH, type ServerMessage } from '../core/socket';
import type { ServerContext } from './context';
import { toySockets } from './toy-sockets';

/** An assessment shows a few runs at once. A tab hears no more of the older ones. */
const MOST_WATCHED = 16;

export interface PortalSocket {
  upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  close: () => void;
}

/** Pushes changes of the settings to every tab, and of a run to the tab that is watching it. */
export function createSocket(context: ServerContext): PortalSocket {
  const { live, runs, seats, sites } = context;
  const toys = toySockets(context);
  const server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  // A guided stage sends a whole page's text, and screenshots.
  const stages = new WebSocketServer({ noServer: true, maxPayload: 32 * 1024 * 1024 });
  const watching = new WeakMap<WebSocket, string[]>();
  const send = (client: WebSocket, message: ServerMessage): void =>
    client.send(JSON.stringify(message));
  const sendSettings = (client: WebSocket): void => {
    const { demoEpoch, browserName } = live.data;
    send(client, { type: 'settings-updated', demoEpoch, browserName });
  };
  // One user's sign-in or favourite is no reason for every tab to fetch the settings again.
  const shared = (): string =>
    JSON.stringify([live.data.settings, live.data.demoEpoch, live.data.browserName]);
  let told = shared();

  const subscriptions = [
    live.changes.add(() => {
      if (told === shared()) return;
      told = shared();
      server.clients.forEach(sendSettings);
    }),
    runs.subscribe((run) => {
      for (const client of server.clients) {
        if (watching.get(client)?.includes(run.id)) send(client, { type: 'run', run });
      }
    }),
  ];

  function welcome(client: WebSocket): void {
    client.on('error', () => client.terminate());
    client.on('message', (data: Buffer) => {
      try {
        const { id } = clientMessageSchema.parse(JSON.parse(data.toString()));
        watching.set(client, [id, ...(watching.get(client) ?? [])].slice(0, MOST_WATCHED));
        const run = runs.view(id);
        send(client, run ? { type: 'run', run } : { type: 'run-gone', id });
      } catch {
        client.close(1008, 'Unknown message');
      }
    });
    sendSettings(client);
  }

  return {
    upgrade(request, stream, head) {
      const { headers, url } = request;
      const isPortal = sites.siteAt(headers.host) === 'portal' && sites.isOwnOrigin(headers);
      if (isPortal && url === SOCKET_PATH) {
        server.handleUpgrade(request, stream, head, welcome);
      } else if (isPortal && url === STAGE_SOCKET_PATH) {
        stages.handleUpgrade(request, stream, head, (client) => seats.welcome(client));
      } else if (!toys.accept(request, stream, head)) {
        stream.on('error', () => stream.destroy());
        stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      }
    },
    close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      for (const client of [...server.clients, ...stages.clients]) client.terminate();
      toys.close();
    },
  };
}
