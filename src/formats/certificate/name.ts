import type { CertificateRow } from './row';

/** Apart from the reader, so that a page can show a report without loading its library. */
export const nameOf = ({ commonName, altNames, subject }: CertificateRow): string =>
  commonName || altNames[0]?.value || subject || 'Unnamed certificate';
