import { count } from '../../core/text';
import type { ChainLink, ChainReport } from './check';

export interface Interception {
  /** Only a vendor's name makes it `likely`: a private CA looks much like a proxy. */
  verdict: 'likely' | 'possible' | 'no sign';
  signs: { name: string; seen: boolean; text: string }[];
}

/** One TLS handshake, as the server saw it. */
export interface Handshake {
  host: string;
  port: number;
  address: string;
  protocol: string;
  cipher: string;
  /** The application protocol that was agreed, such as `h2`. */
  alpn: string | null;
  connectMs: number;
  handshakeMs: number;
  /** By the roots that come with Node. */
  trusted: boolean;
  warnings: string[];
  report: ChainReport;
  interception: Interception;
}

const INSPECTORS =
  /\b(Zscaler|Netskope|goskope|Palo Alto Networks|Forti(net|Gate)|Blue ?Coat|Forcepoint|Websense|Cisco Umbrella|OpenDNS|Sophos|Check Point|Barracuda|SonicWall|WatchGuard|McAfee Web Gateway|Skyhigh|Menlo Security|iboss|Cato Networks|Cloudflare Managed|Lightspeed|Securly|Kaspersky|Avast|AVG|ESET|Bitdefender|AdGuard|mitmproxy|PortSwigger|Charles Proxy|DO_NOT_TRUST_Fiddler\w*|Zed Attack Proxy|Proxyman)\b/i;
const TIMESTAMPS = '1.3.6.1.4.1.11129.2.4.2';
// Authority information access, and CRL distribution points.
const ISSUER_LINKS = ['1.3.6.1.5.5.7.1.1', '2.5.29.31'];
const HOUR_MS = 3_600_000;
const FRESH_HOURS = 48;
const LONGEST_PUBLIC_DAYS = 398;

/** `publicRoot` names the bundled root that the chain's signatures lead to, if they do. */
export function interceptionIn(
  chain: readonly ChainLink[],
  publicRoot: string | undefined,
  now: Date,
): Interception {
  const [first] = chain;
  if (!first) return { verdict: 'possible', signs: [] };
  const { notBefore, notAfter, extensions } = first.certificate;
  // A vendor's own site has its name as the subject, so only issuers count.
  const vendor = INSPECTORS.exec(
    chain.map(({ certificate }) => certificate.issuer).join('\n'),
  )?.[0];
  const hours = Math.floor((now.getTime() - Date.parse(notBefore)) / HOUR_MS);
  const days = Math.floor((Date.parse(notAfter) - Date.parse(notBefore)) / HOUR_MS / 24);
  const rows: [name: string, seen: boolean, ifSeen: string, ifNot: string][] = [
    [
      'Root',
      !publicRoot,
      'The chain leads to no public root. A proxy, a private CA or a missing intermediate does that.',
      `The chain leads to a public root, ${publicRoot}.`,
    ],
    [
      'Issuer',
      vendor !== undefined,
      `An issuer is named for ${vendor}, which inspects TLS traffic.`,
      'No issuer is named for a known inspection product.',
    ],
    [
      'Age',
      hours < FRESH_HOURS,
      `The leaf is under ${FRESH_HOURS} hours old. Proxies mint them on demand, though a renewal looks the same.`,
      `The leaf is ${count(Math.floor(hours / 24), 'day')} old.`,
    ],
    [
      'Transparency',
      !extensions.includes(TIMESTAMPS),
      'The leaf has no Certificate Transparency timestamps, which public CAs nearly always add.',
      'The leaf has Certificate Transparency timestamps. They were not verified.',
    ],
    [
      'Revocation',
      !ISSUER_LINKS.some((id) => extensions.includes(id)),
      'The leaf gives no address for its issuer or for revocation.',
      'The leaf gives an address for its issuer or for revocation.',
    ],
    [
      'Lifetime',
      days > LONGEST_PUBLIC_DAYS,
      `The leaf lasts ${count(days, 'day')}, longer than a public CA may issue.`,
      `The leaf lasts ${count(days, 'day')}.`,
    ],
  ];
  return {
    verdict: publicRoot ? 'no sign' : vendor ? 'likely' : 'possible',
    signs: rows.map(([name, seen, ifSeen, ifNot]) => ({ name, seen, text: seen ? ifSeen : ifNot })),
  };
}
