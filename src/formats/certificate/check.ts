import { UserError } from '../../core/errors';
import { count, shorten } from '../../core/text';
import { hasWebCrypto } from './digest';
import { findingsOn, type Finding } from './findings';
import { readHost } from './host';
import { pathThrough, type Step } from './path';
import { nameOf } from './name';
import { isEndEntity, type CertificateRow } from './row';

export interface ChainLink extends Step {
  role: 'Leaf' | 'Intermediate' | 'Root';
  /** The worst of its findings. */
  level: Finding['level'];
  findings: Finding[];
}

/** Plain JSON. */
export interface ChainReport {
  /** The worst of all findings. A pass says nothing of what `notChecked` names. */
  level: Finding['level'];
  checkedAt: string;
  /** As it was compared: in lower case and punycode. */
  host: string | null;
  /** Leaf first. */
  chain: ChainLink[];
  /** On the order of the certificates, and those left out. */
  notes: string[];
  notChecked: string;
}

export interface CheckOptions {
  now: Date;
  host?: string;
  /** The SHA-256 of the certificate to begin with, in a file of several chains. */
  from?: string;
  /** What a trust store made of the chain. */
  trust?: Finding;
}

const NOT_CHECKED =
  'Trust stores and revocation (CRL, OCSP) are not checked, nor are name constraints and policies.';

function worstOf(items: readonly { level: Finding['level'] }[]): Finding['level'] {
  return (
    (['error', 'warning'] as const).find((level) => items.some((item) => item.level === level)) ??
    'pass'
  );
}

function roleOf({ certificate, selfSigned }: Step, index: number): ChainLink['role'] {
  if (index === 0 && isEndEntity(certificate)) return 'Leaf';
  return selfSigned ? 'Root' : 'Intermediate';
}

function notesOn(
  given: number,
  distinct: readonly CertificateRow[],
  chain: readonly CertificateRow[],
): string[] {
  const others = distinct.filter((row) => !chain.includes(row));
  const isShuffled = distinct
    .filter((row) => chain.includes(row))
    .some((row, index) => row !== chain[index]);
  return [
    !hasWebCrypto() &&
      'No signature was verified, since the browser allows no cryptography over plain HTTP. Open the portal on localhost or over HTTPS.',
    isShuffled && 'The file is not in leaf-first order, which a server should send.',
    given > distinct.length && `Left out ${count(given - distinct.length, 'duplicate')}.`,
    others.length > 0 &&
      `Left out ${count(others.length, 'certificate')} outside this chain: ${shorten(others.map(nameOf).join(', '), 200)}`,
  ].filter((note) => note !== false);
}

/** Judges the chain among these certificates, in whatever order they come. A blank host is none. */
export async function checkChain(
  certificates: readonly CertificateRow[],
  { now, host: typed, from, trust }: CheckOptions,
): Promise<ChainReport> {
  if (certificates.length === 0) throw new UserError('There is no certificate to check.');
  const host = typed?.trim() ? readHost(typed) : undefined;
  const distinct = [...new Map(certificates.map((row) => [row.sha256, row])).values()];
  const path = await pathThrough(distinct, now, host, from);
  const chain = path.map((step, index): ChainLink => {
    const findings = findingsOn(step, path.slice(0, index), now, host);
    if (trust && index === 0) findings.unshift(trust);
    return { ...step, role: roleOf(step, index), level: worstOf(findings), findings };
  });
  return {
    level: worstOf(chain),
    checkedAt: now.toISOString(),
    host: host ?? null,
    chain,
    notes: notesOn(
      certificates.length,
      distinct,
      path.map(({ certificate }) => certificate),
    ),
    notChecked: `${trust ? 'Revocation (CRL, OCSP) is not checked.' : NOT_CHECKED} A browser may still refuse a chain that passes here.`,
  };
}
