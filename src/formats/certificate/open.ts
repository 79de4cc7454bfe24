import { UserError } from '../../core/errors';
import type { readBytes } from '../bytes';
import { CUT_OFF_NOTE, kindOfFile } from '../capture';
import { holdsCredentials } from './contents';
import { checkSize, readCertificateFile, type CertificateFile } from './read';

export type Unpacked = Awaited<ReturnType<typeof readBytes>>;

/** Reads what `readBytes` gave, and names a file of another kind. */
export async function openCertificates(
  name: string,
  { bytes, cutOff }: Unpacked,
): Promise<CertificateFile> {
  checkSize(name, bytes.length);
  const kind = holdsCredentials(bytes) ? undefined : kindOfFile(bytes);
  // Those two are faults in a capture only.
  if (kind && !/^(a certificate|UTF-16)/.test(kind))
    throw new UserError(`${name} is not a certificate: it is ${kind}.`);
  const file = await readCertificateFile(name, bytes);
  return cutOff ? { ...file, skipped: [CUT_OFF_NOTE, ...file.skipped] } : file;
}
