export { checkChain, type ChainLink, type ChainReport } from './check';
export type { Finding } from './findings';
export { nameOf, type AltName, type CertificateRow } from './row';
export { SIZE_LIMIT, checkSize, readCertificateFile, readCertificates } from './read';
export { withoutPrivateKeys } from './pem';
