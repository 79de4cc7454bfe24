import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { Router, raw } from 'express';
import { MOST_ROUNDS, MOST_TRANSFER_BYTES } from '../../core/probes';
import { arrivalOf } from '../arrival';
import type { ServerContext } from '../context';
import { HttpError } from '../http-error';
import { perMinute } from '../limits';
import { PROBE_PAGE, PROBE_PAGE_POLICY, probePageParts } from '../probe-page';
import { startSiteCheck, wasReached } from '../site-check';

const LEARNERS = 25;
/** The longest test and its warm-up, by a whole class at once. */
const ROUNDS = LEARNERS * (MOST_ROUNDS + 1);
const SITE_CHECKS = LEARNERS * 4;

function bytesIn(asked: unknown): number {
  const bytes = typeof asked === 'string' && /^\d+$/.test(asked) ? Number(asked) : 0;
  if (bytes >= 1 && bytes <= MOST_TRANSFER_BYTES) return bytes;
  throw new HttpError(400, `bytes needs a whole number from 1 to ${MOST_TRANSFER_BYTES}.`);
}

/** What the speed test and the set-up checks measure against. Guests may call them all. */
export function probeRoutes({ runs }: ServerContext): Router {
  const parts = probePageParts();
  let noise: Buffer | undefined;
  return Router()
    .use((request, _response, next) => {
      // A picture or a frame on another site sends no Origin.
      if (request.get('Sec-Fetch-Site')?.endsWith('-site'))
        throw new HttpError(403, 'Only the portal itself may call this API.');
      next();
    })
    .get('/ping', perMinute(ROUNDS, 'pings'), (_request, response) => {
      response.json({ pong: true });
    })
    .get('/download', perMinute(ROUNDS, 'test downloads'), (request, response) => {
      const bytes = bytesIn(request.query.bytes);
      noise ??= randomBytes(MOST_TRANSFER_BYTES);
      response.type('bin').send(noise.subarray(0, bytes));
    })
    .post(
      '/upload',
      perMinute(ROUNDS, 'test uploads'),
      raw({ type: () => true, limit: MOST_TRANSFER_BYTES, inflate: false }),
      (request, response) => {
        response.json({ bytes: Buffer.isBuffer(request.body) ? request.body.length : 0 });
      },
    )
    .get('/page', perMinute(ROUNDS, 'test page loads'), (_request, response) => {
      response.set('Content-Security-Policy', PROBE_PAGE_POLICY).type('html').send(PROBE_PAGE);
    })
    .get(
      '/page/:part',
      perMinute(ROUNDS * parts.size, 'parts of the test page'),
      (request, response, next) => {
        const name = String(request.params.part);
        if (parts.has(name)) response.type(path.extname(name)).send(parts.get(name));
        else next();
      },
    )
    .post('/sites', perMinute(SITE_CHECKS, 'site checks'), (request, response) => {
      response.json(startSiteCheck(runs, arrivalOf(request).sites));
    })
    .get('/sites/:id', perMinute(SITE_CHECKS * 10, 'receipts'), (request, response) => {
      response.json({ reached: wasReached(runs, String(request.params.id)) });
    });
}
