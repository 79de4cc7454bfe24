import { fold } from '../../core/text';
import { nameCovering } from './host';
import type { CertificateRow } from './row';
import { X509Certificate } from './x509';

export interface Step {
  certificate: CertificateRow;
  /** `unsupported` is an algorithm that this runtime's Web Crypto lacks. */
  signature: 'verified' | 'failed' | 'unsupported' | 'no issuer';
  selfSigned: boolean;
}

const LONGEST_CHAIN = 12;

export const isSelfIssued = ({ subject, issuer }: CertificateRow): boolean =>
  fold(subject) === fold(issuer);

async function signatureOn(
  row: CertificateRow,
  issuer: CertificateRow,
): Promise<Step['signature']> {
  const isKnown = /^[A-Z]/.test(row.signatureAlgorithm);
  if (isKnown && !row.signatureAlgorithm.startsWith(issuer.keyType)) return 'failed';
  const certificate = new X509Certificate(row.der);
  let publicKey: CryptoKey;
  try {
    // Left to import the key itself, the library calls an unsupported algorithm a bad signature.
    const key = new X509Certificate(issuer.der).publicKey;
    publicKey = await key.export(
      { ...key.algorithm, ...certificate.signatureAlgorithm },
      ['verify'],
      crypto,
    );
  } catch {
    return 'unsupported';
  }
  const isGood = await certificate
    .verify({ publicKey, signatureOnly: true }, crypto)
    .catch(() => false);
  return isGood ? 'verified' : 'failed';
}

/** The first item with the most merit. Each merit outweighs all those after it. */
function best<T>(items: readonly T[], merits: (item: T) => boolean[]): T | undefined {
  const scores = items.map((item) =>
    merits(item).reduce((score, has) => score * 2 + Number(has), 0),
  );
  return items[scores.indexOf(Math.max(...scores))];
}

/** Those that name themselves as issuer, but were signed by a namesake: a CA's new key, under its old. */
async function rolledOver(rows: readonly CertificateRow[]): Promise<CertificateRow[]> {
  const suspects = rows.filter(
    (row) =>
      isSelfIssued(row) && rows.some((other) => other !== row && other.subject === row.subject),
  );
  const signatures = await Promise.all(suspects.map((row) => signatureOn(row, row)));
  return suspects.filter((_, index) => signatures[index] === 'failed');
}

/** From the leaf towards its root, as far as the rows reach. */
export async function pathThrough(
  rows: readonly CertificateRow[],
  now: Date,
  host?: string,
  from?: string,
): Promise<Step[]> {
  const isCurrent = (row: CertificateRow): boolean =>
    new Date(row.notBefore) <= now && now <= new Date(row.notAfter);
  const issuers = new Set(
    rows.filter((row) => !isSelfIssued(row)).map(({ issuer }) => fold(issuer)),
  );
  const renewed = await rolledOver(rows);
  const path: Step[] = [];
  let next = best(rows, (row) => [
    row.sha256 === from,
    !issuers.has(fold(row.subject)),
    host !== undefined && nameCovering(row, host) !== undefined,
    !row.isCa,
    renewed.includes(row),
    !isSelfIssued(row),
  ]);
  while (next && path.length < LONGEST_CHAIN) {
    const certificate = next;
    // A renewed or cross-signed CA appears more than once under one name.
    const named = rows.filter(
      (row) =>
        fold(row.subject) === fold(certificate.issuer) &&
        !path.some((step) => step.certificate === row),
    );
    const tried = await Promise.all(
      named.map(async (issuer) => ({ issuer, signature: await signatureOn(certificate, issuer) })),
    );
    const found = best(tried, ({ issuer, signature }) => [
      signature === 'verified',
      issuer === certificate,
      isCurrent(issuer),
      isSelfIssued(issuer),
    ]);
    const selfSigned = found?.issuer === certificate;
    path.push({ certificate, signature: found?.signature ?? 'no issuer', selfSigned });
    next = selfSigned ? undefined : found?.issuer;
  }
  const last = path.at(-1);
  // A chain that was cut off for its length must not pass as complete.
  if (next && last?.signature === 'verified') last.signature = 'no issuer';
  return path;
}
