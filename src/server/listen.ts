import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SecureContext } from 'node:tls';
import { MachineError, codeOf } from '../core/errors';
import { shareWithTls } from './shared-port';

export const DEFAULT_PORT = 4400;

export class PortTaken extends MachineError {
  constructor(port: number) {
    super(
      `Port ${port} is in use by another program.`,
      'Stop that program, or choose another port with --port (0 picks a free one).',
    );
  }
}

export interface Listening {
  port: number;
  servers: Server[];
  /** From now on the port also speaks TLS. */
  acceptTls: (context: () => Promise<SecureContext>) => void;
  close: () => Promise<void>;
}

function bind(port: number, host: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.once('error', reject).listen(port, host, () => resolve(server));
  });
}

function closeAll(servers: Server[]): Promise<void> {
  const closing = servers.map(
    (server) => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  );
  return Promise.all(closing).then(() => undefined);
}

/** Binds both loopback addresses: a browser may try either, and must not find a stranger there. */
export async function listenOnLoopback(wanted: number): Promise<Listening> {
  const servers: Server[] = [];
  let port = wanted;
  try {
    const first = await bind(wanted, '127.0.0.1');
    servers.push(first);
    port = (first.address() as AddressInfo).port;
    servers.push(await bind(port, '::1'));
  } catch (error) {
    const code = codeOf(error);
    const noIPv6 = servers.length === 1 && (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT');
    if (!noIPv6) {
      await closeAll(servers);
      if (code === 'EADDRINUSE' && wanted === 0) return listenOnLoopback(0);
      if (code === 'EADDRINUSE') throw new PortTaken(port);
      if (code !== 'EACCES') throw error;
      throw new MachineError(
        `This user may not listen on port ${port}.`,
        'Choose one above 1023 with --port.',
      );
    }
  }
  const hangUps: (() => void)[] = [];
  return {
    port,
    servers,
    acceptTls: (context) =>
      void hangUps.push(...servers.map((server) => shareWithTls(server, context))),
    close() {
      for (const hangUp of hangUps) hangUp();
      return closeAll(servers);
    },
  };
}
