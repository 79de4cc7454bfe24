import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { DEFAULT_CIPHERS, connect, rootCertificates, type TLSSocket } from 'node:tls';
import { z } from 'zod';
import { UserError } from '../../core/errors';
import { failureOf } from '../../core/failures';
import { checkChain, readCertificateFile } from '../../formats/certificate';
import { readHost } from '../../formats/certificate/host';
import { interceptionIn, type Handshake } from '../../formats/certificate/interception';
import { HttpError } from '../http-error';

const MOST_CERTIFICATES = 12;
const order = z.object({
  host: z.string().max(2000),
  port: z.union([z.number(), z.string().max(20)]).default(''),
});

interface Target {
  host: string;
  port: number;
}

/** With no port of its own, it takes the one in the address, or 443. */
export function readTarget(body: unknown): Target {
  const typed = order.parse(body);
  const host = readHost(typed.host);
  const inAddress = /^(?:\w+:\/\/)?(?:\[.*\]|[^:/]+):(\d+)(?:[/?#]|$)/.exec(typed.host.trim())?.[1];
  const port = String(typed.port).trim() || (inAddress ?? '443');
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535)
    throw new UserError('A port is a whole number from 1 to 65535.');
  return { host, port: Number(port) };
}

/** Leaf first. Node puts them in order, and adds the root if it has it. */
function chainOf(socket: TLSSocket): X509Certificate[] {
  const chain: X509Certificate[] = [];
  let next = socket.getPeerCertificate(true);
  while (next?.raw && chain.length < MOST_CERTIFICATES) {
    chain.push(new X509Certificate(next.raw));
    if (next.issuerCertificate === next) break;
    next = next.issuerCertificate;
  }
  return chain;
}

/** OpenSSL reports only a chain's last fault, so its verdict does not say whether the root is known. */
function rootOf(chain: X509Certificate[], roots: readonly string[]): string | undefined {
  const known = roots.map((pem) => new X509Certificate(pem));
  for (const [index, certificate] of chain.entries()) {
    const isIssuer = (issuer?: X509Certificate): boolean =>
      issuer?.ca === true &&
      certificate.checkIssued(issuer) &&
      certificate.verify(issuer.publicKey);
    const root = known.find(isIssuer);
    if (root) return /^CN=(.*)/m.exec(root.subject)?.[1] ?? root.subject.replaceAll('\n', ', ');
    if (!isIssuer(chain[index + 1])) break;
  }
  return undefined;
}

function warningsOn(protocol: string, cipher: string): string[] {
  return [
    /^TLSv1(\.1)?$/.test(protocol) && `${protocol} is obsolete, and browsers refuse it.`,
    cipher.startsWith('TLS_RSA_') && 'The key exchange has no forward secrecy.',
    cipher.includes('_CBC_') && 'The cipher uses CBC, which is obsolete.',
  ].filter((warning) => warning !== false);
}

/** Shakes hands and hangs up. It sends no request, so there is no redirect to follow. */
export async function handshake(
  { host, port }: Target,
  leaving: AbortSignal,
  { roots = rootCertificates, limitMs = 10_000 } = {},
): Promise<Handshake> {
  if (leaving.aborted) throw new HttpError(400, 'The caller has left.');
  const bare = host.replace(/^\[|\]$/g, '');
  const socket = connect({
    host: bare,
    port,
    servername: isIP(bare) ? undefined : bare,
    ALPNProtocols: ['h2', 'http/1.1'],
    // Named, so that roots added to this machine or through NODE_EXTRA_CA_CERTS do not count.
    ca: [...roots],
    // A bad or old setup is to be reported, not refused. The name is checked with the chain.
    rejectUnauthorized: false,
    checkServerIdentity: () => undefined,
    minVersion: 'TLSv1',
    ciphers: `${DEFAULT_CIPHERS}:@SECLEVEL=0`,
  });
  const started = performance.now();
  let connectMs = 0;
  socket.once('connect', () => (connectMs = performance.now() - started));
  const timer = setTimeout(
    () =>
      socket.destroy(
        new HttpError(
          504,
          `${host}:${port} ${connectMs ? 'took the connection, but finished no handshake' : 'did not answer'} within ${limitMs / 1000} s.`,
        ),
      ),
    limitMs,
  );
  try {
    await once(socket, 'secureConnect', { signal: leaving });
  } catch (error) {
    socket.destroy();
    throw error instanceof HttpError
      ? error
      : new HttpError(502, `No handshake with ${host}:${port}: ${failureOf(error)}.`);
  } finally {
    clearTimeout(timer);
  }
  const facts = {
    host,
    port,
    connectMs,
    handshakeMs: performance.now() - started - connectMs,
    address: socket.remoteAddress ?? '',
    protocol: socket.getProtocol() ?? 'unknown',
    cipher: socket.getCipher().standardName,
    alpn: socket.alpnProtocol || null,
    trusted: socket.authorized,
  };
  const chain = chainOf(socket);
  socket.destroy();

  const { certificates, skipped } = await readCertificateFile(
    `What ${host} sent`,
    Buffer.concat(chain.map(({ raw }) => raw)),
  );
  const now = new Date();
  const report = await checkChain(certificates, {
    now,
    host,
    from: chain[0]?.fingerprint256,
    trust: facts.trusted
      ? { check: 'Trust', level: 'pass', text: "Node's bundled roots trust the chain." }
      : {
          check: 'Trust',
          level: 'error',
          text: `Node's bundled roots do not trust the chain (${String(socket.authorizationError)}).`,
        },
  });
  return {
    ...facts,
    warnings: [...warningsOn(facts.protocol, facts.cipher), ...skipped],
    report,
    interception: interceptionIn(report.chain, rootOf(chain, roots), now),
  };
}
