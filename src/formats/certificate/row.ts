import { keyFacts, signatureFacts, type KeyFacts, type SignatureFacts } from './algorithms';
import { TAG, childrenOf, elementOf, oidOf, toHex } from './der';
import { digest, type HashName } from './digest';
import { toBase64 } from './pem';
import {
  BasicConstraintsExtension,
  ExtendedKeyUsageExtension,
  GeneralName,
  KeyUsagesExtension,
  SubjectAlternativeNameExtension,
  X509Certificate,
} from './x509';

export interface AltName {
  /** `dns`, `ip`, `email`, `url`, `dn`, `id`, `upn`, `guid` or `other`. */
  type: string;
  value: string;
}

/** Plain JSON. Its text is whatever the certificate's maker wrote, so escape it for a terminal. */
export interface CertificateRow extends KeyFacts, SignatureFacts {
  commonName: string | null;
  subject: string;
  issuerCommonName: string | null;
  issuer: string;
  serialNumber: string;
  /** In UTC, as `2030-04-09T14:30:00Z`. */
  notBefore: string;
  notAfter: string;
  altNames: AltName[];
  version: number;
  isCa: boolean;
  /** How many CAs may stand below this one. */
  pathLength: number | null;
  /** Empty when the certificate sets no limit. */
  keyUsages: string[];
  extendedKeyUsages: string[];
  /** The identifiers of all its extensions. */
  extensions: string[];
  /** Critical extensions that the checks do not apply. */
  unreadExtensions: string[];
  sha256: string;
  sha1: string;
  /** The whole certificate, in base64. */
  der: string;
}

// In the order of their bits.
const KEY_USAGES = [
  'Digital signature',
  'Non-repudiation',
  'Key encipherment',
  'Data encipherment',
  'Key agreement',
  'Certificate signing',
  'CRL signing',
  'Encipher only',
  'Decipher only',
];
const PURPOSES: Record<string, string> = {
  '1.3.6.1.5.5.7.3.1': 'TLS server',
  '1.3.6.1.5.5.7.3.2': 'TLS client',
  '1.3.6.1.5.5.7.3.3': 'Code signing',
  '1.3.6.1.5.5.7.3.4': 'Email protection',
  '1.3.6.1.5.5.7.3.8': 'Time stamping',
  '1.3.6.1.5.5.7.3.9': 'OCSP signing',
  '2.5.29.37.0': 'Any purpose',
};
// Key usage, alternative names, basic constraints and extended key usage.
const READ_EXTENSIONS = new Set(['2.5.29.15', '2.5.29.17', '2.5.29.19', '2.5.29.37']);

/** A self-signed server certificate often has the CA flag too, and is told by its names. */
export const isEndEntity = ({ isCa, altNames }: CertificateRow): boolean =>
  !isCa || altNames.some(({ type }) => type === 'dns' || type === 'ip');

const toSecond = (date: Date): string => date.toISOString().replace(/\.\d+Z$/, 'Z');

/** One by one, since the library's own list drops the kinds that it does not know. */
function altNamesOf(certificate: X509Certificate): AltName[] {
  const extension = certificate.getExtension(SubjectAlternativeNameExtension);
  if (!extension) return [];
  return childrenOf(elementOf(new Uint8Array(extension.value))).map((name) => {
    try {
      const { type, value } = new GeneralName(new Uint8Array(name.whole));
      return { type, value };
    } catch {
      return { type: 'other', value: oidOf(childrenOf(name)[0]) || toHex(name.content) };
    }
  });
}

export async function rowOf(bytes: Uint8Array): Promise<CertificateRow> {
  const der = new Uint8Array(bytes);
  const certificate = new X509Certificate(der);
  const [body, signedWith] = childrenOf(elementOf(der));
  const fields = childrenOf(body);
  // Version 1 leaves its number out.
  const numbered = fields[0]?.tag === TAG.first ? fields.shift() : undefined;
  const constraints = certificate.getExtension(BasicConstraintsExtension);
  const usages = Number(certificate.getExtension(KeyUsagesExtension)?.usages ?? 0);
  const purposes = certificate.getExtension(ExtendedKeyUsageExtension)?.usages ?? [];
  const { hash } = certificate.signatureAlgorithm as { hash?: { name: string } };
  const fingerprint = async (algorithm: HashName): Promise<string> =>
    toHex(await digest(algorithm, der), ':');
  return {
    commonName: certificate.subjectName.getField('CN').at(-1) ?? null,
    subject: certificate.subject,
    issuerCommonName: certificate.issuerName.getField('CN').at(-1) ?? null,
    issuer: certificate.issuer,
    serialNumber: certificate.serialNumber.toUpperCase(),
    notBefore: toSecond(certificate.notBefore),
    notAfter: toSecond(certificate.notAfter),
    altNames: altNamesOf(certificate),
    version: (numbered?.content.at(-1) ?? 0) + 1,
    ...keyFacts(fields[5]),
    ...signatureFacts(signedWith, hash?.name),
    isCa: constraints?.ca ?? false,
    pathLength: constraints?.pathLength ?? null,
    keyUsages: KEY_USAGES.filter((_, bit) => usages & (1 << bit)),
    extendedKeyUsages: Array.from(purposes, String).map((id) => PURPOSES[id] ?? id),
    extensions: certificate.extensions.map(({ type }) => type),
    unreadExtensions: certificate.extensions
      .filter(({ critical, type }) => critical && !READ_EXTENSIONS.has(type))
      .map(({ type }) => type),
    sha256: await fingerprint('SHA-256'),
    sha1: await fingerprint('SHA-1'),
    der: toBase64(der),
  };
}
