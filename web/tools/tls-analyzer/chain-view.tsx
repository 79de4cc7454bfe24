import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { ChainReport } from '../../../src/formats/certificate';
import { CertificateCard } from '../../kit/certificates/certificate-card';
import { Verdict } from '../../kit/certificates/verdict';
import { saveFile } from '../../kit/save-file';
import { Button } from '../../kit/ui/button';

export function SaveChain({ report }: { report: ChainReport }): ReactNode {
  const pem = (): string =>
    report.chain
      .map(
        ({ certificate }) =>
          `-----BEGIN CERTIFICATE-----\n${certificate.der.replace(/.{1,64}/g, '$&\n')}-----END CERTIFICATE-----\n`,
      )
      .join('');
  return (
    <Button
      title="As PEM, leaf first"
      onClick={() => saveFile('chain.pem', pem(), 'application/x-pem-file')}
    >
      <Download /> Save chain
    </Button>
  );
}

export function ChainView(props: ComponentProps<typeof Verdict>): ReactNode {
  const { chain, checkedAt } = props.report;
  return (
    <>
      <Verdict {...props} />
      {chain.map((link) => (
        <CertificateCard key={link.certificate.sha256} link={link} checkedAt={checkedAt} />
      ))}
    </>
  );
}
