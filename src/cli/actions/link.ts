import { linkAddress } from '../../catalog/link-builder';
import type { Session } from '../../core/account';
import type { LinkRow } from '../../core/admin';
import { buildLink, isLocalOnly, type LinkOrder } from '../../core/links';
import { makeLink } from '../../services/links';
import { cliCaller, type AdminFlags } from '../caller';
import { dataDir } from '../data-dir';
import { linkBase } from '../link-base';
import { report, requireWritable, say } from '../output';
import { readSignIn, type PasswordFlags } from '../password';
import { callPortal } from '../portal-client';

export interface LinkFlags extends AdminFlags, PasswordFlags, Omit<LinkOrder, 'target'> {
  baseUrl?: URL;
  server?: string;
  email?: string;
  qr?: boolean;
}

type Made = Pick<LinkRow, 'url'> & Partial<Pick<LinkRow, 'id' | 'expiresAt'>>;

async function onServer(server: string, order: LinkOrder, flags: LinkFlags): Promise<Made> {
  requireWritable(flags.out);
  if (server.startsWith('http:') && !isLocalOnly(server))
    say(`${server} is plain HTTP, so the password crosses the network unencrypted.`);
  const { token } = await callPortal<Session>(
    server,
    'POST /auth/sign-in',
    undefined,
    await readSignIn(flags),
  );
  try {
    return await callPortal<LinkRow>(server, 'POST /links', token, order);
  } finally {
    await callPortal(server, 'POST /auth/sign-out', token).catch(() => undefined);
  }
}

/** A plain link is only an address. One with a brand, an end or a label is stored, under a key of its own. */
async function here(order: LinkOrder, flags: LinkFlags): Promise<Made> {
  const base = flags.baseUrl?.href ?? (await linkBase(dataDir(flags)));
  const isPlain = (order.customer ?? order.expires ?? order.label) === undefined;
  return isPlain
    ? { url: buildLink(base, linkAddress(order), {}) }
    : makeLink(cliCaller(flags), order, base);
}

export async function link(target: string, flags: LinkFlags): Promise<void> {
  const { customer, attack, auto, delay, theme, lang, perf, expires, label, server } = flags;
  const order = { target, customer, attack, auto, delay, theme, lang, perf, expires, label };
  // Before any password is asked for.
  linkAddress(order);
  const { url, id, expiresAt } = await (server
    ? onServer(server, order, flags)
    : here(order, flags));
  report(flags, { url, id, expiresAt }, url);
  if (isLocalOnly(url))
    say(
      "This link works only on this machine. To share one, use --server with your team's portal, or serve with --host.",
    );
  if (flags.qr) {
    const { qrCode } = await import('../qr-code');
    process.stderr.write(await qrCode(url));
  }
}
