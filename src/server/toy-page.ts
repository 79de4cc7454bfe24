import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Response } from 'express';
import { AGENT_PATH } from '../core/agent';
import type { PageSetup } from '../core/run';
import { escapeMarkup } from '../core/text';
import type { RawMarkup, Toy, ToyReply } from '../labs/kit/toy';
import type { Run } from '../runs/run';
import type { ServerContext } from './context';

/** In case the lab's tab is closed before it is tidied. */
const COOKIE_SECONDS = 900;

/** One line high: in a narrow frame, the phrases that do not fit wrap out of sight whole. */
const STRIP =
  '<div role="note" data-strip style="position:sticky;top:0;z-index:9;padding:2px 8px;background:#fde047;color:#422006;font:600 11px/18px system-ui,sans-serif;text-align:center;box-sizing:content-box;height:1lh;white-space:normal;overflow:hidden">Simulation <span style="white-space:nowrap">· an invented site</span> <span style="white-space:nowrap">with made-up data</span></div>';

/** The fence around everything that a toy site serves, whatever gets injected into it: toy hosts and nowhere else. */
function fence(toyOrigins: string[]): string {
  const toys = toyOrigins.join(' ');
  return `default-src ${toys} ${toys.replace(/\bhttp(?=s?:)/g, 'ws')} 'unsafe-inline' data: blob:; form-action ${toys}; base-uri 'none'; object-src 'none'`;
}

function fill(
  template: string,
  run: Run,
  { moves = {} }: Toy,
  nonce: string,
  slots: Record<string, string | RawMarkup>,
): string {
  const base = `/r/${run.id}`;
  const realMoves = Object.fromEntries(
    Object.entries(moves).map(([name, { real }]) => [name, real]),
  );
  const setup: PageSetup = { base, defence: run.defence, pace: run.pace, realMoves };
  const head = `<meta name="demoportal-run" content="${escapeMarkup(JSON.stringify(setup))}"><link rel="icon" href="data:,"><script src="${base}${AGENT_PATH}"></script>`;
  // Slots are filled last, so that nothing injected through one is given the nonce.
  return template
    .replaceAll('"/_toy/', `"${base}/_toy/`)
    .replace('</head>', `${head}</head>`)
    .replaceAll('<script ', `<script nonce="${nonce}" `)
    .replace(/<body[^>]*>/, `$&${STRIP}`)
    .replace(/\{\{(\w+)\}\}/g, (_slot, name: string) => {
      const value = slots[name] ?? '';
      return typeof value === 'string' ? escapeMarkup(value) : value.raw;
    });
}

export async function sendToyReply(
  { dist, sites }: ServerContext,
  run: Run,
  toy: Toy,
  reply: ToyReply,
  response: Response,
): Promise<void> {
  if (!reply) return void response.status(204).end();
  const lab = run.manifest?.id ?? '';
  const nonce = randomBytes(16).toString('base64');
  const own = reply.policy ? [reply.policy.replaceAll('{{nonce}}', nonce)] : [];
  const origins = [...sites.toyOrigins, ...(toy.sites.secure ? sites.mappedOrigins : [])];
  response
    .status(reply.status ?? 200)
    .set(reply.headers ?? {})
    .set('Content-Security-Policy', [fence(origins), ...own]);
  if (reply.cookie)
    response.append('Set-Cookie', `${reply.cookie}; Path=/r/${run.id}; Max-Age=${COOKIE_SECONDS}`);

  if ('redirect' in reply) {
    response.redirect(303, reply.redirect);
  } else if ('json' in reply) {
    response.json(reply.json);
  } else if ('text' in reply) {
    response.type(reply.type ?? 'text').send(reply.text);
  } else if ('script' in reply) {
    const script = await readFile(
      path.join(dist, 'toys/assets', `${lab}.${reply.script}.script.js`),
    );
    // A module from another host loads only with CORS.
    response.set('Access-Control-Allow-Origin', '*').type('js').send(script);
  } else {
    const [page, folder = lab] = reply.page.split('/').reverse();
    const template = await readFile(
      path.join(dist, 'toys', folder, 'pages', `${page}.html`),
      'utf8',
    );
    response.type('html').send(fill(template, run, toy, nonce, reply.slots ?? {}));
  }
}
