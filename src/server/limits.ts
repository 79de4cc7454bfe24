import type { Request, RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { arrivalOf } from './arrival';
import { HttpError } from './http-error';

export const addressKey = (request: Request): string => ipKeyGenerator(arrivalOf(request).address);

/** The address is the reception's, so the library's checks of Express's proxy settings do not apply. */
export const OWN_ADDRESSES = { validate: false } as const;

/** Each limit leaves room for a class that shares one address. */
export function perMinute(limit: number, what: string): RequestHandler {
  return rateLimit({
    ...OWN_ADDRESSES,
    windowMs: 60_000,
    limit,
    keyGenerator: addressKey,
    handler: (_request, _response, next) =>
      next(new HttpError(429, `An address may have ${limit} ${what} a minute. Try again shortly.`)),
  });
}
