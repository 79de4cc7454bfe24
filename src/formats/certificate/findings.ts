import { count } from '../../core/text';
import { nameCovering } from './host';
import { isSelfIssued, type Step } from './path';
import { isEndEntity, type CertificateRow } from './row';

export interface Finding {
  check:
    'Validity' | 'Signature' | 'Hash' | 'Key' | 'Authority' | 'Extensions' | 'Host name' | 'Trust';
  level: 'pass' | 'warning' | 'error';
  text: string;
}

type Ruling = [level: Finding['level'], text: string] | undefined;

const DAY_MS = 86_400_000;
const RENEW_DAYS = 30;
const LEAST_BITS: Record<string, number> = {
  RSA: 2048,
  DSA: 2048,
  ECDSA: 256,
  Ed25519: 256,
  Ed448: 456,
};
const BROKEN_HASHES = new Set(['MD2', 'MD4', 'MD5', 'SHA-1']);

function validity({ notBefore, notAfter }: CertificateRow, now: Date): Ruling {
  const days = (Date.parse(notAfter) - now.getTime()) / DAY_MS;
  const span = Math.abs(days) < 1 ? 'less than a day' : count(Math.trunc(Math.abs(days)), 'day');
  if (days < 0) return ['error', `Expired ${span} ago, on ${notAfter.slice(0, 10)}.`];
  if (now < new Date(notBefore)) return ['error', `Not valid until ${notBefore.slice(0, 10)}.`];
  return [days < RENEW_DAYS ? 'warning' : 'pass', `Expires in ${span}.`];
}

function signing({ certificate, signature, selfSigned }: Step, isFirst: boolean): Ruling {
  const issuer = certificate.issuerCommonName ?? (certificate.issuer || 'an unnamed issuer');
  if (signature === 'failed')
    return ['error', `The signature does not match the key of ${issuer}.`];
  if (signature === 'unsupported')
    return [
      'warning',
      `The signature of ${issuer} is not verified: its algorithm or key is not supported here.`,
    ];
  if (signature === 'no issuer')
    return [
      'warning',
      `The issuer, ${issuer}, is missing, so the signature is not verified.${isFirst ? '' : ' That is usual if it is a root, which clients hold themselves.'}`,
    ];
  if (!selfSigned) return ['pass', `Signed by ${issuer}.`];
  return isFirst
    ? ['warning', 'Self-signed: no authority vouches for it.']
    : ['pass', 'Self-signed, as a root is.'];
}

function hashing({ certificate: { signatureHash }, selfSigned }: Step, isLeaf: boolean): Ruling {
  if (!signatureHash || !BROKEN_HASHES.has(signatureHash)) return undefined;
  return selfSigned && !isLeaf
    ? ['pass', `Signed with ${signatureHash}, which is harmless on a root: clients trust its key.`]
    : ['error', `Signed with ${signatureHash}, a broken hash.`];
}

function strength({ keyType, keyBits }: CertificateRow): Ruling {
  const least = LEAST_BITS[keyType];
  if (!least || keyBits === null)
    return ['warning', `The strength of this ${keyType} key is not known.`];
  return keyBits < least
    ? ['error', `The ${keyBits}-bit ${keyType} key is too weak. Use ${least} bits or more.`]
    : ['pass', `The ${keyBits}-bit ${keyType} key is strong enough.`];
}

function authority({ certificate, selfSigned }: Step, below: readonly Step[]): Ruling {
  const { isCa, version, keyUsages, pathLength } = certificate;
  if (below.length === 0) return undefined;
  if (version === 1 && selfSigned) return ['warning', 'A version 1 root, which has no CA flag.'];
  if (!isCa) return ['error', 'Not a CA, so it may not issue certificates.'];
  if (keyUsages.length > 0 && !keyUsages.includes('Certificate signing'))
    return ['error', 'Its key usage does not allow signing certificates.'];
  const depth = below.slice(1).filter((step) => !isSelfIssued(step.certificate)).length;
  if (pathLength !== null && depth > pathLength)
    return ['error', `It allows ${count(pathLength, 'CA')} below it, and this chain has ${depth}.`];
  return ['pass', 'A CA that may issue certificates.'];
}

function extensions({ unreadExtensions }: CertificateRow): Ruling {
  if (unreadExtensions.length === 0) return undefined;
  return ['warning', `Critical extensions were not applied: ${unreadExtensions.join(', ')}.`];
}

function hosting(leaf: CertificateRow, host: string): Ruling {
  const name = nameCovering(leaf, host);
  const purposes = leaf.extendedKeyUsages;
  if (!name)
    return [
      'error',
      `Does not cover ${host}.${leaf.altNames.length === 0 ? ' It has no alternative names, and browsers ignore the common name.' : ''}`,
    ];
  if (purposes.length > 0 && !purposes.includes('TLS server') && !purposes.includes('Any purpose'))
    return ['error', `Names ${host}, but may not be used by a TLS server.`];
  return ['pass', name.startsWith('*') ? `Covers ${host} through ${name}.` : `Covers ${host}.`];
}

/** `below` is the part of the chain that this certificate vouches for, leaf first. */
export function findingsOn(
  step: Step,
  below: readonly Step[],
  now: Date,
  host?: string,
): Finding[] {
  const { certificate } = step;
  const isFirst = below.length === 0;
  const isLeaf = isFirst && isEndEntity(certificate);
  const rulings: [Finding['check'], Ruling][] = [
    ['Host name', isFirst && host ? hosting(certificate, host) : undefined],
    ['Validity', validity(certificate, now)],
    ['Signature', signing(step, isFirst)],
    ['Hash', hashing(step, isLeaf)],
    ['Key', strength(certificate)],
    ['Authority', authority(step, below)],
    ['Extensions', extensions(certificate)],
  ];
  return rulings.flatMap(([check, ruling]) =>
    ruling ? { check, level: ruling[0], text: ruling[1] } : [],
  );
}
