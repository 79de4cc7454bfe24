import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../src/core/text';
import type { ChainReport } from '../../../src/formats/certificate';
import { nameOf } from '../../../src/formats/certificate/name';
import { LEVELS, LevelIcon } from './level';

const BOX = 'min-w-0 flex-1 rounded-xs border px-3 py-2';
const ARROW = 'size-4 shrink-0 self-center text-soft max-md:rotate-90';

export function Verdict({
  source,
  skipped,
  report,
  absent = 'Not in the file',
}: {
  source: string;
  skipped: readonly string[];
  report: ChainReport;
  /** Said of an issuer that is missing. */
  absent?: string;
}): ReactNode {
  const { level, chain, host, notes, notChecked } = report;
  const findings = chain.flatMap((link) =>
    link.findings.map((finding) => ({ ...finding, on: link.role })),
  );
  const faults = findings.filter((finding) => finding.level !== 'pass');
  const top = chain.at(-1);
  return (
    <section
      aria-label="Verdict"
      data-level={level}
      className="panel grid grid-cols-1 gap-3 border-t-4 border-t-(--level) p-3.5 wrap-anywhere"
    >
      <div role="status" className="flex items-center gap-3">
        <LevelIcon level={level} className="size-9" />
        <div className="min-w-0">
          <h2 className="text-xl font-semibold">{LEVELS[level].verdict}</h2>
          <p className="text-soft">
            {source} · {count(chain.length, 'certificate')} · {findings.length - faults.length} of{' '}
            {findings.length} checks passed · {host ?? 'no host name given'}
          </p>
        </div>
      </div>
      {faults.length > 0 && (
        <ul aria-label="Problems" className="grid gap-1">
          {faults.map((fault, index) => (
            <li key={index} className="flex items-center gap-2">
              <LevelIcon level={fault.level} /> {fault.on}: {fault.text}
            </li>
          ))}
        </ul>
      )}
      <ol aria-label="Chain" className="flex gap-2 max-md:flex-col">
        {chain.map(({ certificate, role, level: own, signature, selfSigned }, index) => (
          <li key={certificate.sha256} className="flex min-w-0 flex-1 gap-2 max-md:flex-col">
            {index > 0 && <ArrowRight className={ARROW} />}
            <div className={`${BOX} bg-well`}>
              <p className="flex items-center justify-between text-xs font-semibold tracking-wide text-soft uppercase">
                {role} <LevelIcon level={own} />
              </p>
              <p className="value truncate text-[13px] font-semibold">{nameOf(certificate)}</p>
              <p className="text-xs text-soft">
                {selfSigned ? 'Own signature' : 'Signature'}{' '}
                {signature === 'no issuer' ? 'not verified' : signature}
              </p>
            </div>
          </li>
        ))}
        {top?.signature === 'no issuer' && (
          <li className="flex min-w-0 flex-1 gap-2 text-soft max-md:flex-col">
            <ArrowRight className={ARROW} />
            <div className={`${BOX} border-dashed`}>
              <p className="text-xs font-semibold tracking-wide uppercase">{absent}</p>
              <p className="value truncate text-[13px]">
                {top.certificate.issuerCommonName ?? top.certificate.issuer}
              </p>
            </div>
          </li>
        )}
      </ol>
      <ul className="grid gap-0.5 text-xs text-soft">
        {[...skipped, ...notes, notChecked].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
