import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { SocketHandler, ToyRequest } from '../labs/kit/toy';
import type { Run } from '../runs/run';
import { arrivalOf } from './arrival';
import type { ServerContext } from './context';
import { toyOf } from './lab-runs';
import { toyRequest } from './toy-sites';

const MOST_BYTES = 1024;
const MOST_MESSAGES = 200;
const MOST_OPEN_A_RUN = 4;

export interface ToySockets {
  /** False, with the stream untouched, unless a live run has this socket and room for it. */
  accept: (request: IncomingMessage, stream: Duplex, head: Buffer) => boolean;
  close: () => void;
}

/** The WebSockets of the toy sites. Checking the Origin is left to each toy, as its lesson. */
export function toySockets({ runs }: ServerContext): ToySockets {
  const server = new WebSocketServer({ noServer: true, maxPayload: MOST_BYTES });
  const owners = new WeakMap<WebSocket, Run>();
  const isFull = (run: Run): boolean =>
    [...server.clients].filter((client) => owners.get(client) === run).length >= MOST_OPEN_A_RUN;

  function serve(client: WebSocket, run: Run, handler: SocketHandler, handshake: ToyRequest): void {
    const guarded = (work: () => void): void => {
      try {
        run.stir();
        work();
      } catch {
        run.observe({ kind: 'fault', text: "The lab's own server met an error." });
        client.close(1011);
      }
    };
    owners.set(client, run);
    client.on('error', () => client.terminate());
    guarded(() => {
      const reply = handler(handshake);
      if ('close' in reply) return client.close(reply.close, reply.reason);
      let messages = 0;
      client.on('message', (data: Buffer) => {
        messages += 1;
        if (!runs.get(run.id)) client.close(1001, 'The run has expired');
        else if (messages > MOST_MESSAGES) client.close(1008, 'Too many messages');
        else guarded(() => client.send(JSON.stringify(reply.answer(data.toString()))));
      });
    });
  }

  return {
    accept(request, stream, head) {
      const [, id = '', path = ''] = /^\/r\/(\w+)(\/[^?]*)/.exec(request.url ?? '') ?? [];
      const [run, { site, sites }] = [runs.get(id), arrivalOf(request)];
      if (!run?.manifest || site === 'portal') return false;
      const handler = toyOf(run.manifest.id)?.sockets?.[site]?.[path];
      if (!handler || isFull(run)) return false;
      server.handleUpgrade(request, stream, head, (client) =>
        serve(client, run, handler, toyRequest(sites, site, run, request, '')),
      );
      return true;
    },
    close() {
      for (const client of server.clients) client.terminate();
    },
  };
}
