import { TAG, childrenOf, elementOf, oidOf, type Element } from './der';

export interface KeyFacts {
  /** As OpenSSL names it, such as `rsaEncryption`. An unknown one is its dotted identifier. */
  keyAlgorithm: string;
  /** RSA, DSA, ECDSA, Ed25519 or Ed448. */
  keyType: string;
  keyBits: number | null;
  curve: string | null;
}

export interface SignatureFacts {
  signatureAlgorithm: string;
  signatureHash: string | null;
}

const KEYS: Record<string, [algorithm: string, type: string, bits?: number]> = {
  '1.2.840.113549.1.1.1': ['rsaEncryption', 'RSA'],
  '1.2.840.113549.1.1.10': ['rsassaPss', 'RSA'],
  '1.2.840.10040.4.1': ['dsaEncryption', 'DSA'],
  '1.2.840.10045.2.1': ['id-ecPublicKey', 'ECDSA'],
  '1.3.101.112': ['ED25519', 'Ed25519', 256],
  '1.3.101.113': ['ED448', 'Ed448', 456],
};

const CURVES: Record<string, [name: string, bits: number]> = {
  '1.3.132.0.8': ['secp160r1', 160],
  '1.2.840.10045.3.1.1': ['P-192', 192],
  '1.3.132.0.33': ['P-224', 224],
  '1.2.840.10045.3.1.7': ['P-256', 256],
  '1.3.132.0.10': ['secp256k1', 256],
  '1.3.132.0.34': ['P-384', 384],
  '1.3.132.0.35': ['P-521', 521],
};

const SIGNATURES: Record<string, [algorithm: string, hash?: string]> = {
  '1.2.840.113549.1.1.2': ['RSA', 'MD2'],
  '1.2.840.113549.1.1.3': ['RSA', 'MD4'],
  '1.2.840.113549.1.1.4': ['RSA', 'MD5'],
  '1.2.840.113549.1.1.5': ['RSA', 'SHA-1'],
  '1.3.14.3.2.29': ['RSA', 'SHA-1'],
  '1.2.840.113549.1.1.14': ['RSA', 'SHA-224'],
  '1.2.840.113549.1.1.11': ['RSA', 'SHA-256'],
  '1.2.840.113549.1.1.12': ['RSA', 'SHA-384'],
  '1.2.840.113549.1.1.13': ['RSA', 'SHA-512'],
  '1.2.840.113549.1.1.10': ['RSA-PSS'],
  '1.2.840.10040.4.3': ['DSA', 'SHA-1'],
  '2.16.840.1.101.3.4.3.2': ['DSA', 'SHA-256'],
  '1.2.840.10045.4.1': ['ECDSA', 'SHA-1'],
  '1.2.840.10045.4.3.1': ['ECDSA', 'SHA-224'],
  '1.2.840.10045.4.3.2': ['ECDSA', 'SHA-256'],
  '1.2.840.10045.4.3.3': ['ECDSA', 'SHA-384'],
  '1.2.840.10045.4.3.4': ['ECDSA', 'SHA-512'],
  '1.3.101.112': ['Ed25519'],
  '1.3.101.113': ['Ed448'],
};

function bitsOf(integer: Element | undefined): number | null {
  if (integer?.tag !== TAG.integer) return null;
  const digits = integer.content.subarray(integer.content.findIndex((byte) => byte > 0));
  return digits.length * 8 - (Math.clz32(digits[0] ?? 0) - 24);
}

/** The library rounds a modulus up to whole bytes, and measures neither DSA nor RSA-PSS keys. */
export function keyFacts(publicKeyInfo: Element | undefined): KeyFacts {
  const [algorithm, key] = childrenOf(publicKeyInfo);
  const [id, parameters] = childrenOf(algorithm);
  const [keyAlgorithm, keyType, fixedBits] = KEYS[oidOf(id)] ?? [oidOf(id), oidOf(id)];
  const [curve = null, curveBits] = CURVES[oidOf(parameters)] ?? [oidOf(parameters) || null];
  const numbers =
    keyType === 'RSA'
      ? key && elementOf(key.content.subarray(1))
      : keyType === 'DSA'
        ? parameters
        : undefined;
  return {
    keyAlgorithm,
    keyType,
    curve,
    keyBits: fixedBits ?? curveBits ?? bitsOf(childrenOf(numbers)[0]),
  };
}

/** RSA-PSS keeps its hash among its parameters, so the caller gives that. */
export function signatureFacts(algorithm: Element | undefined, namedHash?: string): SignatureFacts {
  const id = oidOf(childrenOf(algorithm)[0]);
  const [signatureAlgorithm, hash] = SIGNATURES[id] ?? [id];
  return { signatureAlgorithm, signatureHash: hash ?? namedHash ?? null };
}
