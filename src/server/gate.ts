import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Request, RequestHandler, Response } from 'express';
import type { AccessCheck } from '../core/api';
import { escapeMarkup } from '../core/text';
import { allowListOf } from '../services/ip-access';
import { liveLink } from '../services/links';
import type { LiveStore } from '../services/live-store';
import type { Recorder } from '../services/recorder';
import { hashToken } from '../services/sessions';
import { arrivalOf } from './arrival';

const CHECK_PATHS = ['/api/check', '/api/functions/ip-access-proxy'];
const MOST_REMEMBERED = 10_000;
const DENIAL_EVERY_MS = 60_000;
const DENIED = 'This address is not on the allow-list';

export const sameSecret = (given: string, own: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(own)));

export function tokenOf({ headers }: IncomingMessage): string {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}

/** It needs no other file, since a denied address gets none. */
const restricted = (
  address: string,
): string => `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>Access Restricted</title>
<body style="font:15px/1.5 system-ui,sans-serif;max-width:30rem;margin:25vh auto;padding:0 1rem;text-align:center"><main>
<h1>Access Restricted</h1>
<p>Your IP address (${escapeMarkup(address)}) is not authorized to access this portal.</p>
<p>Contact your administrator if you believe this is an error.</p>
<p><a href="">Check again</a></p></main>`;

function remember<T>(map: Map<string, T>, key: string, value: T): void {
  if (map.size >= MOST_REMEMBERED) map.clear();
  map.set(key, value);
}

interface Secrets {
  operatorToken: string;
  /** Lets the operator's own stage in, and does nothing else. */
  stagePass: string;
  /** Ports share cookies, so each server names its own. */
  cookie: string;
}

/** Enforces the allow-list. A pass gets past it: the stage's, or a live link's key if an admin allows that. */
export class Gate {
  #list?: { of: object; covers: (address: string) => boolean };
  /** The toy sites never see the portal's cookie, so there a pass holds for the address that last showed it. */
  readonly #passAt = new Map<string, string>();
  readonly #deniedAt = new Map<string, number>();

  constructor(
    private readonly live: LiveStore,
    private readonly recorder: Recorder,
    private readonly secrets: Secrets,
    private readonly isPairing: (path: string) => boolean,
  ) {}

  admits(request: IncomingMessage): boolean {
    const { ipAccess } = this.live.data;
    if (!ipAccess.enabled) return true;
    if (this.#list?.of !== ipAccess) this.#list = { of: ipAccess, covers: allowListOf(ipAccess) };
    const { address, site } = arrivalOf(request);
    if (this.#list.covers(address) || sameSecret(tokenOf(request), this.secrets.operatorToken))
      return true;
    const pass = (
      site === 'portal' ? this.#passesIn(request) : [this.#passAt.get(address) ?? '']
    ).find((each) => this.#isGood(each));
    if (pass) remember(this.#passAt, address, pass);
    return pass !== undefined;
  }

  check(request: IncomingMessage): AccessCheck {
    const allowed = this.admits(request);
    return {
      allowed,
      ip: arrivalOf(request).address,
      message: allowed ? 'Access granted' : DENIED,
      cacheDurationMinutes: this.live.data.ipAccess.cacheDurationMinutes,
    };
  }

  /** Once a minute for an address, so that a script cannot fill the log. No path is kept: it may hold a key. */
  noteDenial(request: IncomingMessage, wanted: string): void {
    const { address } = arrivalOf(request);
    if (Date.now() - (this.#deniedAt.get(address) ?? 0) < DENIAL_EVERY_MS) return;
    remember(this.#deniedAt, address, Date.now());
    this.recorder.denied(address, wanted);
  }

  readonly guard: RequestHandler = (request, response, next) => {
    const { site, address } = arrivalOf(request);
    const pairing = site === 'portal' && this.isPairing(request.path);
    if (site === 'portal') this.#keepPass(request, response, pairing);
    if (
      this.admits(request) ||
      pairing ||
      (site === 'portal' && CHECK_PATHS.includes(request.path))
    )
      return next();
    const isApi = site === 'portal' && request.path.startsWith('/api/');
    this.noteDenial(request, isApi ? 'API' : site === 'portal' ? 'page' : 'lab');
    response.status(403).set('Cache-Control', 'no-store');
    if (isApi) response.json({ success: false, error: `${DENIED}.` });
    else response.type('html').send(restricted(address));
  };

  /** Also while the list is off, so that switching it on does not stop a show or a visit. */
  #keepPass(request: Request, response: Response, pairing: boolean): void {
    const { cookie, stagePass } = this.secrets;
    const key = keyIn(request);
    const holdsStagePass = key !== '' && this.#passesIn(request).includes(stagePass);
    const pass = pairing
      ? stagePass
      : key && !holdsStagePass && liveLink(this.live.data, key, new Date())?.token;
    if (pass)
      response.cookie(cookie, pass, {
        httpOnly: true,
        sameSite: 'lax',
        secure: arrivalOf(request).origin.startsWith('https:'),
      });
  }

  #passesIn(request: IncomingMessage): string[] {
    return [
      ...new URLSearchParams(request.headers.cookie?.replaceAll('; ', '&')).getAll(
        this.secrets.cookie,
      ),
      keyIn(request),
    ];
  }

  #isGood(pass: string): boolean {
    const { data } = this.live;
    return (
      sameSecret(pass, this.secrets.stagePass) ||
      (data.ipAccess.linksPass && liveLink(data, pass, new Date()) !== undefined)
    );
  }
}

function keyIn({ url = '' }: IncomingMessage): string {
  return /[?&]key=(\w+)/.exec(url)?.[1] ?? '';
}
