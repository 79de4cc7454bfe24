import { UserError } from '../../core/errors';
import { OTHER_KINDS, contentsOf, type Contents } from './contents';
import { rowOf, type CertificateRow } from './row';

export const SIZE_LIMIT = { bytes: 1024 * 1024, text: '1 MB', certificates: 500 };

export interface CertificateFile {
  format: Contents['format'];
  /** In the file's order. */
  certificates: CertificateRow[];
  /** A sentence for each thing that was passed over. */
  skipped: string[];
}

/** Call it before reading a file, so that a huge one is never loaded. */
export function checkSize(name: string, size: number): void {
  if (size > SIZE_LIMIT.bytes)
    throw new UserError(
      `${name} is over the limit of ${SIZE_LIMIT.text}.`,
      'A certificate chain is a few kilobytes, so this may be the wrong file.',
    );
}

export async function readCertificateFile(
  name: string,
  bytes: Uint8Array,
): Promise<CertificateFile> {
  checkSize(name, bytes.length);
  if (bytes.length === 0) throw new UserError(`${name} is empty.`);
  const { format, items } = contentsOf(bytes);
  const found = items.filter((item) => item.kind === 'certificate');
  const others = [...new Set(items.flatMap(({ kind }) => (kind === 'certificate' ? [] : kind)))];
  if (found.length > SIZE_LIMIT.certificates)
    throw new UserError(
      `${name} is over the limit of ${SIZE_LIMIT.certificates} certificates.`,
      'Split it, and check one chain at a time.',
    );

  // The library throws errors of many kinds at damaged ASN.1.
  const rows = await Promise.all(
    found.map(async ({ der }) => der && rowOf(der).catch(() => undefined)),
  );
  const certificates = rows.filter((row) => row !== undefined);
  if (certificates.length > 0) {
    const damaged = rows.flatMap((row, index) =>
      row ? [] : `Certificate ${index + 1} of ${rows.length} is damaged, and was skipped.`,
    );
    return {
      format,
      certificates,
      skipped: [
        ...damaged,
        ...others.map((kind) => `The file also holds ${kind}, which was ignored.`),
      ],
    };
  }
  if (found.length > 0)
    throw new UserError(
      `${name} is damaged or cut short.`,
      'Copy or export the whole certificate again.',
    );
  const [kind] = others;
  if (kind) throw new UserError(`${name} is ${kind}, not a certificate.`, OTHER_KINDS[kind]);
  throw new UserError(`${name} holds no certificate.`, 'Use PEM, DER or PKCS#7.');
}

/** A file's readable certificates, in its own order. */
export async function readCertificates(name: string, bytes: Uint8Array): Promise<CertificateRow[]> {
  return (await readCertificateFile(name, bytes)).certificates;
}
