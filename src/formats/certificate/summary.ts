import { count, shorten } from '../../core/text';
import type { Summary } from '../summary';
import { checkChain } from './check';
import { nameOf } from './name';
import { openCertificates, type Unpacked } from './open';

const ENCODINGS = {
  pem: 'PEM',
  der: 'DER',
  'pkcs7-pem': 'PKCS#7 in PEM',
  'pkcs7-der': 'PKCS#7 in DER',
};

export async function summariseCertificates(name: string, read: Unpacked): Promise<Summary> {
  const { format, certificates, skipped } = await openCertificates(name, read);
  const { level, chain, notes, notChecked } = await checkChain(certificates, { now: new Date() });
  const problems = chain.flatMap(({ certificate, findings }) =>
    findings
      .filter((finding) => finding.level !== 'pass')
      .map((finding) => ({ on: nameOf(certificate), ...finding })),
  );
  return {
    json: {
      format: 'certificate',
      encoding: format,
      certificates: certificates.map(({ der: _der, altNames, ...row }) => ({
        ...row,
        altNames: altNames.map(({ value }) => value),
        altNameTypes: altNames.map(({ type }) => type),
      })),
      chain: chain.map(({ certificate }) => certificate.sha256),
      level,
      problems,
      notes: [...skipped, ...notes, notChecked],
    },
    lines: [
      ['Format', `${count(certificates.length, 'certificate')}, as ${ENCODINGS[format]}`],
      ...certificates.flatMap((row, index): Summary['lines'] => [
        [`Certificate ${index + 1}`, nameOf(row)],
        ['Issuer', row.issuerCommonName ?? row.issuer],
        ['Valid', `${row.notBefore} to ${row.notAfter}`],
        ['Names', shorten(row.altNames.map(({ value }) => value).join(', '), 300) || 'none'],
        ['Key', row.keyBits ? `${row.keyType}, ${row.keyBits} bits` : row.keyType],
        ['SHA-256', row.sha256],
      ]),
      ['Chain', chain.map(({ certificate }) => nameOf(certificate)).join(' → ')],
      ...problems.map((problem): Summary['lines'][number] => [
        problem.level === 'error' ? 'Error' : 'Warning',
        `${problem.on}: ${problem.text}`,
      ]),
    ],
  };
}
