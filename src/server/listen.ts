import { randomBytes } from 'node:crypto';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SecureContext } from 'node:tls';
import { MachineError, UserError, codeOf } from '../core/errors';
import { delay } from '../core/waiting';
import { shareWithTls } from './shared-port';

export const DEFAULT_PORT = 4400;
/** How long an answer that is under way may hold up a shutdown. */
const DRAIN_MS = 3000;

export class PortTaken extends MachineError {
  constructor(port: number, flag: string, reserved: boolean) {
    super(
      `Port ${port} is ${reserved ? 'reserved by the system' : 'in use by another program'}.`,
      `${reserved ? 'Choose' : 'Stop that program, or choose'} another port with ${flag} (0 picks a free one).`,
    );
  }
}

export interface Listening {
  port: number;
  servers: Server[];
  /** The cookie that lets a stage past the allow-list. A browser needs it before the server has loaded. */
  stagePass: { name: string; value: string };
  /** Binds one more port, for the same server. */
  addPort: (wanted: number) => Promise<number>;
  /** From now on the ports also speak TLS. */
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

const portOf = ([server]: Server[]): number =>
  (server?.address() as AddressInfo | undefined)?.port ?? 0;

/** What an error tells the user to change. */
interface Advice {
  portFlag: string;
  hostFlag: string;
  hostHint: string;
}
const PORTAL: Advice = {
  portFlag: '--port',
  hostFlag: '--host',
  hostHint: 'Use 0.0.0.0 for all of them.',
};

/** One port on each of these addresses. A machine may have no IPv6 loopback. */
async function bindAll(wanted: number, hosts: string[], advice = PORTAL): Promise<Server[]> {
  const servers: Server[] = [];
  for (const host of hosts) {
    const port = servers.length > 0 ? portOf(servers) : wanted;
    try {
      servers.push(await bind(port, host));
    } catch (error) {
      const code = codeOf(error) ?? '';
      const notHere = [
        'EADDRNOTAVAIL',
        'EAFNOSUPPORT',
        'ENOTFOUND',
        'EAI_AGAIN',
        'EINVAL',
      ].includes(code);
      if (notHere && host === '::1') continue;
      await closeAll(servers);
      if (notHere)
        throw new UserError(
          `${advice.hostFlag}: ${host} is not an address of this machine.`,
          advice.hostHint,
        );
      if (code === 'EADDRINUSE' && wanted === 0) return bindAll(0, hosts, advice);
      // With Hyper-V or WSL, Windows reserves ranges of ports, and other ones after each restart.
      const reserved = code === 'EACCES' && port > 1023;
      if (code === 'EADDRINUSE' || reserved) throw new PortTaken(port, advice.portFlag, reserved);
      if (code !== 'EACCES') throw error;
      throw new MachineError(
        `This user may not listen on port ${port}.`,
        `Choose one above 1023 with ${advice.portFlag}.`,
      );
    }
  }
  return servers;
}

export interface Binding {
  server: Server;
  host: string;
  port: number;
  close: () => Promise<void>;
}

/** One address alone, for a listener that is not the portal's. */
export async function bindOne(wanted: number, host: string, advice: Advice): Promise<Binding> {
  const servers = await bindAll(wanted, [host], advice);
  const [server] = servers;
  if (!server)
    throw new UserError(`${advice.hostFlag}: this machine has no IPv6.`, advice.hostHint);
  return { server, host, port: portOf(servers), close: () => closeAll(servers) };
}

/** Binds both loopback addresses, and `host` if there is one: a browser may try either, and must not find a stranger there. */
export async function listen(wanted: number, host?: string): Promise<Listening> {
  const loopback = host === '::' ? [] : host === '0.0.0.0' ? ['::1'] : ['127.0.0.1', '::1'];
  const servers: Server[] = [];
  const changes = new Set<Promise<unknown>>();
  const hangUps: (() => void)[] = [];

  function watch({ method }: { method?: string }, response: ServerResponse): void {
    if (method === 'GET') return;
    const answered: Promise<unknown> = new Promise((resolve) => response.on('close', resolve)).then(
      () => changes.delete(answered),
    );
    changes.add(answered);
  }
  async function addPort(port: number, hosts: string[]): Promise<number> {
    const added = await bindAll(port, hosts);
    servers.push(...added.map((server) => server.on('request', watch)));
    return portOf(added);
  }

  const port = await addPort(wanted, [...(host ? [host] : []), ...loopback]);
  return {
    port,
    servers,
    stagePass: { name: `demoportal_pass_${port}`, value: randomBytes(16).toString('hex') },
    addPort: (another) => addPort(another, [host ?? '127.0.0.1']),
    acceptTls: (context) =>
      void hangUps.push(...servers.map((server) => shareWithTls(server, context))),
    async close() {
      const drained = new AbortController();
      await Promise.race([Promise.all(changes), delay(DRAIN_MS, drained.signal)]);
      drained.abort();
      for (const hangUp of hangUps) hangUp();
      await closeAll(servers);
    },
  };
}
