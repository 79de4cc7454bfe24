import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Response } from 'express';
import { AGENT_PATH } from '../core/agent';
import { escapeMarkup } from '../core/text';
import type { ToyReply } from '../labs/kit/toy';
import type { Run } from '../runs/run';
import type { ServerContext } from './context';

const STRIP =
  '<div role="note" style="position:sticky;top:0;z-index:9;padding:2px 8px;background:#fde047;color:#422006;font:600 11px/18px system-ui,sans-serif;text-align:center">Simulation · an invented site with made-up data</div>';

/** The fence around every toy page, whatever gets injected into it: toy hosts and nowhere else. */
function fence(toyOrigins: string[]): string {
  const toys = toyOrigins.join(' ');
  return `default-src ${toys} 'unsafe-inline' data:; form-action ${toys}; base-uri 'none'; object-src 'none'`;
}

export async function sendToyReply(
  { dist, sites }: ServerContext,
  run: Run,
  reply: ToyReply,
  response: Response,
): Promise<void> {
  if (!reply) {
    response.status(204).end();
    return;
  }
  if ('script' in reply) {
    const script = await readFile(path.join(dist, 'toys/assets', `${reply.script}.script.js`));
    // A module from another host loads only with CORS.
    response.set('Access-Control-Allow-Origin', '*').type('js').send(script);
    return;
  }

  const nonce = randomBytes(16).toString('base64');
  const base = `/r/${run.id}`;
  const template = await readFile(
    path.join(dist, 'toys', run.manifest?.id ?? '', 'pages', `${reply.page}.html`),
    'utf8',
  );
  // Slots are filled last, so that nothing injected through one is given the nonce.
  const html = template
    .replaceAll('"/_toy/', `"${base}/_toy/`)
    .replace('</head>', `<script src="${base}${AGENT_PATH}"></script></head>`)
    .replaceAll('<script ', `<script nonce="${nonce}" `)
    .replace(/<body[^>]*>/, `$&${STRIP}`)
    .replace(/\{\{(\w+)\}\}/g, (_slot, name: string) => {
      const value = reply.slots?.[name] ?? '';
      return typeof value === 'string' ? escapeMarkup(value) : value.raw;
    });
  const own = reply.policy ? [reply.policy.replaceAll('{{nonce}}', nonce)] : [];
  response
    .set('Content-Security-Policy', [fence(sites.toyOrigins), ...own])
    .type('html')
    .send(html);
}
