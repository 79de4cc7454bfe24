import type { Request, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { HttpError } from './http-error';
import { OWN_ADDRESSES, addressKey } from './limits';

const WINDOW_MINUTES = 15;
const FOR_ONE_ACCOUNT = 10;
/** Room for a class that shares one address and mistypes. */
const FOR_ONE_ADDRESS = 100;
/** Other refusals, such as a new password that is too short, are no guess. */
const WRONG_PASSWORD = [401, 403];

/**
 * Limits wrong passwords. The account's count is kept for each address, so that a stranger cannot
 * lock its owner out.
 */
export function guessLimit(accountOf: (request: Request) => string): RequestHandler[] {
  const limitTo = (limit: number, keyGenerator: (request: Request) => string): RequestHandler =>
    rateLimit({
      ...OWN_ADDRESSES,
      windowMs: WINDOW_MINUTES * 60_000,
      limit,
      keyGenerator,
      skipSuccessfulRequests: true,
      requestWasSuccessful: (_request, { statusCode }) => !WRONG_PASSWORD.includes(statusCode),
      handler: (_request, _response, next) =>
        next(
          new HttpError(429, `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`),
        ),
    });
  return [
    limitTo(FOR_ONE_ACCOUNT, (request) => `${addressKey(request)} ${accountOf(request)}`),
    limitTo(FOR_ONE_ADDRESS, addressKey),
  ];
}
