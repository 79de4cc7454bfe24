import { TAG, childrenOf, elementsOf, oidOf, type Element } from './der';
import { blocksOf, fromBase64, isPrivateKey, textOf, type Block } from './pem';

/** What is often mistaken for a certificate, and what to do about it. */
export const OTHER_KINDS = {
  'a private key': 'Keep it secret, and choose the certificate that was issued for it.',
  'a public key': 'Choose the certificate that was issued for it.',
  'a certificate signing request (CSR)':
    'Send it to a certificate authority, and check the certificate that comes back.',
  'a certificate revocation list (CRL)': 'Choose a certificate instead.',
  'a PKCS#12 archive': 'Take its certificates out with: openssl pkcs12 -in <file> -nokeys',
  'a PKCS#7 message with no certificates': 'Export it again with its certificates.',
  'a PEM block of another kind': 'Look for a block that starts with BEGIN CERTIFICATE.',
};
export type OtherKind = keyof typeof OTHER_KINDS;

/** A damaged certificate has no bytes. */
export type Item = { kind: 'certificate'; der?: Uint8Array } | { kind: OtherKind };

export interface Contents {
  format: 'pem' | 'der' | 'pkcs7-pem' | 'pkcs7-der';
  items: Item[];
}

const PKCS7 = '1.2.840.113549.1.7.';
const TIME_TAGS = new Set([0x17, 0x18]);
const isBundle = (element: Element | undefined): boolean =>
  oidOf(childrenOf(element)[0]).startsWith(PKCS7);

function inBundle(bundle: Element): Item[] {
  const [signedData] = childrenOf(childrenOf(bundle)[1]);
  const members = childrenOf(childrenOf(signedData).find(({ tag }) => tag === TAG.first));
  if (members.length === 0) return [{ kind: 'a PKCS#7 message with no certificates' }];
  return members.map(({ whole }) => ({ kind: 'certificate', der: whole }));
}

/** DER has no label, so its kind is told from its outline. */
function inElement(element: Element): Item[] {
  if (element.tag !== TAG.sequence) return [];
  if (isBundle(element)) return inBundle(element);
  const [first, second, third] = childrenOf(element);
  if (first?.tag === TAG.integer) {
    if (isBundle(second)) return [{ kind: 'a PKCS#12 archive' }];
    return [{ kind: third ? 'a private key' : 'a public key' }];
  }
  if (first?.tag !== TAG.sequence) return [];
  if (second?.tag === TAG.octets) return [{ kind: 'a private key' }];
  if (second?.tag === TAG.bits) return [{ kind: 'a public key' }];
  const fields = childrenOf(first);
  if (fields.some(({ tag }) => TIME_TAGS.has(tag)))
    return [{ kind: 'a certificate revocation list (CRL)' }];
  if (fields.length === 4 && fields[3]?.tag === TAG.first)
    return [{ kind: 'a certificate signing request (CSR)' }];
  return [{ kind: 'certificate', der: element.whole }];
}

const holdsBundle = ({ label }: Block): boolean => /^(PKCS ?#?7|CMS)/.test(label);

function inBlock(block: Block): Item[] {
  const { label, body } = block;
  if (isPrivateKey(label)) return [{ kind: 'a private key' }];
  if (label.includes('PUBLIC KEY')) return [{ kind: 'a public key' }];
  if (label.endsWith('REQUEST')) return [{ kind: 'a certificate signing request (CSR)' }];
  if (label.endsWith('CRL')) return [{ kind: 'a certificate revocation list (CRL)' }];
  if (label === 'PKCS12') return [{ kind: 'a PKCS#12 archive' }];
  if (!label.endsWith('CERTIFICATE') && !holdsBundle(block))
    return [{ kind: 'a PEM block of another kind' }];
  // OpenSSL's TRUSTED CERTIFICATE has trust settings after the certificate.
  const [element] = elementsOf(fromBase64(body) ?? new Uint8Array());
  const items = element ? inElement(element) : [];
  return items.length > 0 ? items : [{ kind: 'certificate' }];
}

/** Goes by the bytes alone, since .crt and .cer each name several formats. */
export function contentsOf(bytes: Uint8Array): Contents {
  const text = textOf(bytes);
  const blocks = blocksOf(text);
  if (blocks.length > 0)
    return {
      format: blocks.some(holdsBundle) ? 'pkcs7-pem' : 'pem',
      items: blocks.flatMap(inBlock),
    };
  const der = fromBase64(text) ?? bytes;
  const elements = elementsOf(der);
  const isCutShort = elements.length === 0 && der[0] === TAG.sequence && der[1] === 0x82;
  return {
    format: isBundle(elements[0]) ? 'pkcs7-der' : 'der',
    items: isCutShort
      ? [{ kind: 'certificate' }]
      : elements[0]?.tag === TAG.sequence
        ? elements.flatMap(inElement)
        : [],
  };
}

/** Whether a file's first megabyte has a certificate, or one of the things that are mistaken for one. */
export const holdsCredentials = (bytes: Uint8Array): boolean =>
  contentsOf(bytes.subarray(0, 2 ** 20)).items.length > 0;
