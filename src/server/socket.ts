import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { clientMessageSchema } from '../core/api';
import { CONTROL_SOCKET_PATH } from '../core/control';
import { STAGE_SOCKET_PATH } from '../core/pairing';
import { SOCKET_PATH, type ServerMessage } from '../core/socket';
import { isOwnOrigin, type Arrival } from './arrival';
import type { ServerContext } from './context';
import { toySockets } from './toy-sockets';

/** An assessment shows a few runs at once. A tab hears no more of the older ones. */
const MOST_WATCHED = 16;
const MOST_TABS = 5000;
/** Often enough for a proxy not to drop a quiet socket, and for a laptop that was shut to leave the list. */
const PING_MS = 30_000;

interface Tab {
  watching: string[];
  /** To the last ping. */
  answered: boolean;
  /** The key that gave it its brand. */
  brandedBy?: string;
}

export interface PortalSocket {
  upgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  close: () => void;
}

export function refuseUpgrade(stream: Duplex): void {
  stream.on('error', () => stream.destroy());
  stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
}

/** Pushes changes of the settings to every tab, and of a run to the tab that is watching it. */
export function createSocket(
  context: ServerContext,
  receive: (request: IncomingMessage) => Arrival | undefined,
): PortalSocket {
  const { live, runs, seats, controllers, gate, visitors, brands } = context;
  const toys = toySockets(context);
  const server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  // A guided stage sends a whole page's text, and screenshots.
  const stages = new WebSocketServer({ noServer: true, maxPayload: 32 * 1024 * 1024 });
  const streams = new Map<Duplex, IncomingMessage>();
  const tabs = new Map<WebSocket, Tab>();
  const send = (client: WebSocket, message: ServerMessage): void =>
    client.send(JSON.stringify(message));
  const settings = (): ServerMessage => {
    const { demoEpoch, browserName, flags, connectors } = live.data;
    return { type: 'settings-updated', demoEpoch, browserName, flags, connectors };
  };
  // One user's sign-in or favourite is no reason for every tab to fetch the settings again.
  const shared = (): string =>
    JSON.stringify([settings(), live.data.settings, live.data.testValues]);
  let told = shared();

  /** A new rule, or a link's end, also holds for those who are already here. */
  function enforce(): void {
    for (const [stream, request] of streams) if (!gate.admits(request)) stream.destroy();
    for (const [client, tab] of tabs) {
      if (!tab.brandedBy || brands.byKey(tab.brandedBy)) continue;
      tab.brandedBy = undefined;
      send(client, { type: 'brand-ended' });
    }
  }
  const pinging = setInterval(() => {
    enforce();
    for (const [client, tab] of tabs) {
      if (tab.answered) client.ping();
      else client.terminate();
      tab.answered = false;
    }
  }, PING_MS).unref();

  const subscriptions = [
    live.changes.add(() => {
      enforce();
      if (told === shared()) return;
      told = shared();
      for (const client of tabs.keys()) send(client, settings());
    }),
    runs.subscribe((run) => {
      for (const [client, { watching }] of tabs)
        if (watching.includes(run.id)) send(client, { type: 'run', run });
    }),
  ];

  function welcome(client: WebSocket, request: IncomingMessage): void {
    const tab: Tab = { watching: [], answered: true };
    const visitor = visitors.arrive(request);
    tabs.set(client, tab);
    client.on('error', () => client.terminate()).on('pong', () => (tab.answered = true));
    client.on('close', () => {
      tabs.delete(client);
      visitor.leave();
    });
    client.on('message', (data: Buffer) => {
      try {
        const message = clientMessageSchema.parse(JSON.parse(data.toString()));
        if (message.type === 'at') {
          tab.brandedBy = brands.byKey(message.key) && message.key;
          // The page may have the brand of a link that has ended in its cache.
          if (!tab.brandedBy && message.branded && !context.hosting.upstream)
            send(client, { type: 'brand-ended' });
        }
        if (message.type !== 'watch-run') return visitor.hear(message);
        tab.watching = [message.id, ...tab.watching].slice(0, MOST_WATCHED);
        const run = runs.view(message.id);
        send(client, run ? { type: 'run', run } : { type: 'run-gone', id: message.id });
      } catch {
        client.close(1008, 'Unknown message');
      }
    });
    send(client, settings());
  }

  function accept(request: IncomingMessage, stream: Duplex, head: Buffer): boolean {
    const arrival = receive(request);
    if (!arrival) return false;
    if (!gate.admits(request)) {
      gate.noteDenial(request, 'socket');
      return false;
    }
    streams.set(
      stream.on('close', () => streams.delete(stream)),
      request,
    );
    if (arrival.site !== 'portal') return toys.accept(request, stream, head);
    if (
      !isOwnOrigin(request) ||
      tabs.size + stages.clients.size + controllers.connections >= MOST_TABS
    )
      return false;
    if (request.url === SOCKET_PATH) server.handleUpgrade(request, stream, head, welcome);
    else if (request.url === STAGE_SOCKET_PATH)
      stages.handleUpgrade(request, stream, head, (client) => seats.welcome(client));
    else if (request.url === CONTROL_SOCKET_PATH) controllers.upgrade(request, stream, head);
    else return false;
    return true;
  }

  return {
    upgrade(request, stream, head) {
      if (!accept(request, stream, head)) refuseUpgrade(stream);
    },
    close() {
      clearInterval(pinging);
      for (const unsubscribe of subscriptions) unsubscribe();
      for (const client of [...server.clients, ...stages.clients]) client.terminate();
      controllers.close();
      toys.close();
    },
  };
}
