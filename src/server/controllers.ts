import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { controllerMessageSchema } from '../core/api';
import { NO_SUCH_SHOW } from '../core/control';
import type { ControlDesk } from './control-desk';
import { newSecret } from './single-use';

const HELLO_MS = 10_000;
/** Often enough for a proxy not to drop a quiet socket. */
const PING_MS = 30_000;

/** One listener's way in to shows. A socket reaches the one show whose secret it gives, and no other. */
export class Controllers {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #desks = new Map<string, ControlDesk>();

  get connections(): number {
    return this.#sockets.clients.size;
  }

  /** Gives a secret that holds until the desk closes. */
  grant(desk: ControlDesk): string {
    const secret = newSecret();
    this.#desks.set(secret, desk);
    desk.closings.add(() => this.#desks.delete(secret));
    return secret;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, stream, head, (client) => this.#welcome(client));
  }

  close(): void {
    for (const client of this.#sockets.clients) client.terminate();
  }

  #welcome(client: WebSocket): void {
    let desk: ControlDesk | undefined;
    let answered = true;
    const silence = setTimeout(() => client.terminate(), HELLO_MS);
    const pinging = setInterval(() => {
      if (answered) client.ping();
      else client.terminate();
      answered = false;
    }, PING_MS);
    client.on('error', () => client.terminate()).on('pong', () => (answered = true));
    client.on('close', () => {
      clearTimeout(silence);
      clearInterval(pinging);
    });
    client.on('message', (data: Buffer) => {
      const message = controllerMessageSchema.safeParse(data.toString()).data;
      if (desk && message?.type === 'command')
        return desk.command(client, message.command, message.seen);
      if (desk || message?.type !== 'hello') return client.close(1008, 'Unknown message');
      desk = this.#desks.get(message.secret);
      if (!desk) return client.close(NO_SUCH_SHOW);
      clearTimeout(silence);
      desk.admit(client);
    });
  }
}
