import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { TLSSocket, type SecureContext } from 'node:tls';

/** The first byte of a TLS handshake. No HTTP method starts with it. */
const HANDSHAKE = 0x16;

/**
 * Lets an HTTP server take TLS connections on the same port. The server does not know of a
 * connection that has sent nothing yet, so the function returned is what ends them all.
 */
export function shareWithTls(server: Server, context: () => Promise<SecureContext>): () => void {
  const open = new Set<Socket>();
  const listeners = server.listeners('connection') as ((socket: Socket) => void)[];
  const serve = (socket: Socket): void => listeners.forEach((each) => each.call(server, socket));

  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const drop = (): void => void socket.destroy();
    open.add(socket);
    socket
      .on('close', () => open.delete(socket))
      .on('error', drop)
      .on('end', drop);
    socket.once('data', (first: Buffer) => {
      socket.off('end', drop).pause().unshift(first);
      if (first[0] === HANDSHAKE) {
        context()
          .then((secureContext) => {
            if (!socket.destroyed) serve(new TLSSocket(socket, { isServer: true, secureContext }));
          })
          .catch(drop);
      } else {
        serve(socket);
        socket.resume();
      }
    });
  });
  return () => open.forEach((socket) => socket.destroy());
}
