export { checkChain, type ChainLink, type ChainReport } from './check';
export type { Finding } from './findings';
export { nameOf } from './name';
export type { AltName, CertificateRow } from './row';
export { SIZE_LIMIT, checkSize, readCertificateFile, readCertificates } from './read';
export { withoutPrivateKeys } from './pem';
