import { createHash, generateKeyPairSync, type KeyPairKeyObjectResult } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

export interface ToyCertificate {
  /** The public key's hash, which a browser needs before it starts. */
  keyPin: string;
  /** Makes the certificate on first use, since its library is slow to load. */
  context: () => Promise<SecureContext>;
}

async function selfSigned(name: string, pair: KeyPairKeyObjectResult): Promise<SecureContext> {
  const { X509CertificateGenerator, SubjectAlternativeNameExtension } =
    await import('../formats/certificate/x509');
  const [privateKey, publicKey] = await Promise.all([
    crypto.subtle.importKey('jwk', pair.privateKey.export({ format: 'jwk' }), ALGORITHM, false, [
      'sign',
    ]),
    crypto.subtle.importKey('jwk', pair.publicKey.export({ format: 'jwk' }), ALGORITHM, true, [
      'verify',
    ]),
  ]);
  const certificate = await X509CertificateGenerator.createSelfSigned({
    name: `CN=${name}`,
    keys: { privateKey, publicKey },
    signingAlgorithm: ALGORITHM,
    extensions: [new SubjectAlternativeNameExtension([{ type: 'dns', value: name }])],
  });
  return createSecureContext({
    cert: certificate.toString('pem'),
    key: pair.privateKey.export({ type: 'pkcs8', format: 'pem' }),
  });
}

/** A certificate for the toy HTTPS site. Its key lives in this process's memory and nowhere else. */
export function toyCertificate(name: string): ToyCertificate {
  const pair = generateKeyPairSync('ec', { namedCurve: ALGORITHM.namedCurve });
  const spki = pair.publicKey.export({ type: 'spki', format: 'der' });
  let made: Promise<SecureContext> | undefined;
  return {
    keyPin: createHash('sha256').update(spki).digest('base64'),
    context: () => (made ??= selfSigned(name, pair)),
  };
}
