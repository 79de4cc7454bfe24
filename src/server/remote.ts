import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import express from 'express';
import helmet from 'helmet';
import sirv from 'sirv';
import { CONTROLLER_PATH, CONTROL_FRAGMENT, CONTROL_SOCKET_PATH } from '../core/control';
import { Listeners } from '../core/listeners';
import { PAIR_PATH } from '../core/pairing';
import type { ControlDesk } from './control-desk';
import { Controllers } from './controllers';
import { sameSecret } from './gate';
import { answerErrors } from './http-error';
import type { Binding } from './listen';
import { answerPairing, newSecret } from './single-use';
import { originOf } from './sites';
import { refuseUpgrade } from './socket';

const MOST_CONNECTIONS = 200;

export interface Remote {
  /** The link that works now, once. */
  link: () => string;
  pairings: Listeners;
  close: () => void;
}

/** The controller's page and socket on a listener of their own, which has nothing of the portal. */
export function serveRemote(
  { server, host, port }: Binding,
  desk: ControlDesk,
  dist: string,
): Remote {
  const origin = originOf('http', host, port);
  const isOurs = ({ headers }: IncomingMessage): boolean =>
    `http://${headers.host?.toLowerCase()}` === origin && (headers.origin ?? origin) === origin;
  const controllers = new Controllers();
  const pairings = new Listeners();
  const folder = path.join(dist, 'remote');
  let token = newSecret();

  function pair(): string {
    token = newSecret();
    pairings.emit();
    return CONTROLLER_PATH + CONTROL_FRAGMENT + controllers.grant(desk);
  }

  const app = express()
    .use((request, response, next) =>
      isOurs(request) ? next() : response.status(403).type('text').send('Unknown host.\n'),
    )
    .use(
      helmet({
        contentSecurityPolicy: {
          useDefaults: false,
          directives: {
            defaultSrc: ["'self'"],
            // Older Safari does not count a socket as 'self'.
            connectSrc: ["'self'", ...(host.includes(':') ? [] : [origin.replace('http', 'ws')])],
            styleSrc: ["'self'", "'unsafe-inline'"],
            imgSrc: ["'self'", 'data:'],
            frameAncestors: ["'none'"],
          },
        },
        // Plain HTTP can use none of these, and a browser logs an error for each.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .get(`${PAIR_PATH}/:token`, (request, response) =>
      answerPairing(
        request,
        response,
        'Press c in the console for a new one.',
        sameSecret(request.params.token, token) ? pair : undefined,
      ),
    )
    .get(CONTROLLER_PATH, (_request, response) => response.sendFile('index.html', { root: folder }))
    .use('/assets', sirv(path.join(folder, 'assets'), { immutable: true, maxAge: 86_400 }))
    .use((_request, response) =>
      response
        .status(404)
        .type('text')
        .send('This is a remote control. Scan the code in the console.\n'),
    )
    .use(answerErrors);

  server.maxConnections = MOST_CONNECTIONS;
  server.on('request', app).on('upgrade', (request, stream, head) => {
    if (isOurs(request) && request.url === CONTROL_SOCKET_PATH)
      controllers.upgrade(request, stream, head);
    else refuseUpgrade(stream);
  });
  return {
    link: () => `${origin}${PAIR_PATH}/${token}`,
    pairings,
    close: () => controllers.close(),
  };
}
