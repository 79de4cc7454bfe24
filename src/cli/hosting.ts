import { createSecureContext, type SecureContext } from 'node:tls';
import { LABS } from '../catalog/labs';
import { UserError, messageOf } from '../core/errors';
import { isLocalOnly } from '../core/links';
import { ownAddresses, type Hosting, type Hosts } from '../server/hosts';
import { PortTaken, listen, type Listening } from '../server/listen';
import { OPEN_ROLES } from '../server/sites';
import { requireRange, splitRanges } from '../services/ip-ranges';
import { readInput } from './input';
import type { Lifetime } from './lifetime';
import { say } from './output';

export interface HostingFlags {
  host?: string;
  publicUrl?: string;
  labDomain?: string;
  tlsCert?: string;
  tlsKey?: string;
  trustProxy?: string | true;
  upstream?: string;
}

function requireSmall(name: string, bytes: number): void {
  if (bytes > 1_000_000) throw new UserError(`${name} is too large to be a certificate or a key.`);
}

function tlsFrom({ tlsCert, tlsKey }: HostingFlags): SecureContext | undefined {
  if (!tlsCert && !tlsKey) return undefined;
  if (!tlsCert || !tlsKey) throw new UserError('--tls-cert and --tls-key go together.');
  const [cert, key] = [tlsCert, tlsKey].map((name) =>
    new TextDecoder().decode(readInput(name, requireSmall)),
  );
  try {
    if (!cert || !key) throw new Error('one is empty');
    return createSecureContext({ cert, key });
  } catch (error) {
    throw new UserError(
      `${tlsCert} and ${tlsKey} are not a certificate and its key: ${messageOf(error)}`,
      'Both must be PEM files, and the key must have no passphrase.',
    );
  }
}

async function labDomainFrom({ labDomain, publicUrl }: HostingFlags): Promise<string | undefined> {
  if (labDomain === undefined) return undefined;
  if (!publicUrl)
    throw new UserError(
      '--lab-domain needs --public-url, whose scheme and port the toy sites share.',
    );
  const domain = labDomain
    .trim()
    .toLowerCase()
    .replace(/^\*?\.|\.$/g, '');
  if (!/^([a-z0-9-]+\.)+[a-z][a-z0-9-]*$/.test(domain))
    throw new UserError(
      `--lab-domain: "${labDomain}" is not a domain name.`,
      'Write it as labs.example.net, with no scheme or port.',
    );
  const { getDomain } = await import('tldts');
  const siteOf = (name: string): string | null => getDomain(name, { allowPrivateDomains: true });
  if (siteOf(`victim.${domain}`) === siteOf(publicUrl))
    throw new UserError(
      `--lab-domain: ${domain} is the same site as the portal, ${siteOf(publicUrl)}.`,
      'The toy sites are open to injection on purpose, so give them another registrable domain.',
    );
  return domain;
}

function proxiesFrom({ trustProxy }: HostingFlags): string[] {
  const named = splitRanges([trustProxy === true ? 'loopback' : (trustProxy ?? '')]);
  return named.flatMap((each) =>
    each.toLowerCase() === 'loopback' ? ['127.0.0.0/8', '::1'] : requireRange(each),
  );
}

/** Checks the flags whole, then binds what they ask for. */
export async function host(
  flags: HostingFlags,
  port: number,
  lifetime: Lifetime,
): Promise<{ listening: Listening; hosting: Hosting }> {
  const { publicUrl, upstream } = flags;
  const [tls, labDomain, trustedProxies] = [
    tlsFrom(flags),
    await labDomainFrom(flags),
    proxiesFrom(flags),
  ];
  if (tls && publicUrl?.startsWith('http:'))
    throw new UserError('With --tls-cert, --public-url must start with https://.');
  const typed = flags.host
    ?.trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, '$1');
  const address = typed && !['localhost', '127.0.0.1', '::1'].includes(typed) ? typed : undefined;
  const listening = await listen(port, address);
  lifetime.defer(listening.close);

  const toyPorts = new Map<(typeof OPEN_ROLES)[number], number>();
  if (address && !labDomain) {
    if (port + OPEN_ROLES.length > 65_535)
      throw new UserError(
        `The toy sites need the ${OPEN_ROLES.length} ports after ${port}.`,
        'Choose a lower --port.',
      );
    for (const [index, role] of OPEN_ROLES.entries()) {
      const bound = await listening.addPort(port && port + 1 + index).catch((error: unknown) => {
        if (error instanceof PortTaken)
          error.message += ` The toy sites need ${port + 1} to ${port + OPEN_ROLES.length}.`;
        throw error;
      });
      toyPorts.set(role, bound);
    }
  }
  if (tls) listening.acceptTls(() => Promise.resolve(tls));
  return {
    listening,
    hosting: {
      host: address,
      tls: Boolean(tls),
      publicUrl,
      labDomain,
      toyPorts,
      trustedProxies,
      upstream,
    },
  };
}

/** Tells the operator how others get in, and what will not work for them. */
export async function describeHosting(hosting: Hosting, { outside }: Hosts): Promise<void> {
  if (!outside) return;
  if (hosting.host && !hosting.publicUrl) {
    const { qrCode } = await import('./qr-code');
    say(`Others join at ${outside.portal}`);
    process.stderr.write(await qrCode(outside.portal));
    const others = ownAddresses(hosting.host).slice(1);
    if (others.length > 0)
      say(`On another network, use this machine's address there: ${others.join(', ')}`);
  }
  if (outside.portal.startsWith('http:') && !isLocalOnly(outside.portal))
    say(
      'This is plain HTTP: sign in only on a network that you trust, or add --tls-cert and --tls-key.',
    );
  if (!hosting.host && !hosting.trustedProxies?.length)
    say(
      "Behind a proxy, add --trust-proxy, or the allow-list and the limits see everyone at the proxy's address.",
    );
  if (outside.toyOrigins.length === 0)
    return say(`No lab can run at ${outside.portal}. ${outside.whyNot()}`);
  say(
    `The toy sites are at ${outside.toyOrigins.map((origin) => new URL(origin).host).join(', ')}`,
  );
  const reasons = new Set(LABS.flatMap((lab) => outside.whyNot(lab) ?? []));
  for (const reason of reasons)
    say(
      `Cannot run there: ${LABS.filter((lab) => outside.whyNot(lab) === reason)
        .map(({ id }) => id)
        .join(', ')}. ${reason.replace('It needs', 'Each needs')}`,
    );
}
