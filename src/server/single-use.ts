import { randomBytes } from 'node:crypto';
import type { Request, Response } from 'express';

export const newSecret = (): string => randomBytes(16).toString('base64url');

const refusal = (
  advice: string,
): string => `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>Pairing refused</title>
<body style="font:16px/1.5 system-ui,sans-serif;max-width:34rem;margin:20vh auto;padding:0 1rem">
<h1>This pairing link does not work</h1>
<p>It is mistyped, or it has already been used. Each link works once. ${advice}</p>`;

/** Answers a pairing link. `spend` uses it up and gives the address to go to; a link that is no good has none. */
export function answerPairing(
  request: Request,
  response: Response,
  advice: string,
  spend: (() => string) | undefined,
): void {
  response.set('Cache-Control', 'no-store');
  if (!spend) response.status(403).type('html').send(refusal(advice));
  // An address bar that loads the link ahead of Enter must not use it up.
  else if (request.method !== 'GET' || request.get('Sec-Purpose')) response.status(503).end();
  else response.redirect(spend());
}
