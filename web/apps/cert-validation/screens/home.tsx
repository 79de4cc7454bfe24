import type { ReactNode } from 'react';
import { CertificateCard } from '../../../kit/certificates/certificate-card';
import { Verdict } from '../../../kit/certificates/verdict';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { CA_ACCOUNT } from '../data/account';
import { ON_ARRIVAL, keep, recentChecks } from '../data/checks';
import { Intake } from '../parts/intake';
import { RecentChecks } from '../parts/recent-checks';

export default function Checker(): ReactNode {
  const [open, setOpen] = useView('check', 0);
  const outcome = recentChecks.use()[open] ?? ON_ARRIVAL;
  const shown = typeof outcome === 'string' ? undefined : outcome;
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 print:-order-2">
        <h1 className="text-2xl font-semibold tracking-tight">Check a certificate</h1>
        <p className="text-soft">
          It is read in this browser. Nothing is uploaded, and no host is contacted.
        </p>
      </div>
      <Intake
        shown={shown}
        onChecked={(check) => {
          keep(check);
          setOpen(0);
        }}
      />
      {typeof outcome === 'string' ? (
        <p className="panel empty">{outcome}</p>
      ) : (
        <Verdict {...outcome} />
      )}
      {shown?.report.chain.map((link) => (
        <CertificateCard
          key={link.certificate.sha256}
          link={link}
          checkedAt={shown.report.checkedAt}
        />
      ))}
      <RecentChecks
        shown={shown}
        onOpen={(index) => {
          setOpen(index);
          scrollTo({ top: 0 });
        }}
      />
      <div className="print:-order-1">
        <SensitiveRecord record={CA_ACCOUNT} />
      </div>
    </>
  );
}
