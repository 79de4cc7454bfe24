import type { ReactNode } from 'react';
import type { ChainLink } from '../../../src/formats/certificate';
import { nameOf } from '../../../src/formats/certificate/name';
import { share } from '../data/numbers';
import { Badge } from '../ui/badge';
import { Facts } from '../views/record';
import { LevelIcon } from './level';

const inUtc = (moment: string): string => `${moment.slice(0, 10)} ${moment.slice(11, 16)} UTC`;
const joined = (parts: unknown[], between: string): string => parts.filter(Boolean).join(between);

function ValidityBar({
  link: { certificate, findings },
  checkedAt,
}: {
  link: ChainLink;
  checkedAt: string;
}): ReactNode {
  const [start, end] = [Date.parse(certificate.notBefore), Date.parse(certificate.notAfter)];
  const used = Math.round(
    100 * Math.min(1, Math.max(0, share(Date.parse(checkedAt) - start, end - start))),
  );
  return (
    <div data-level={findings.find(({ check }) => check === 'Validity')?.level}>
      <div
        role="meter"
        aria-label={`Lifetime used by ${nameOf(certificate)}`}
        aria-valuenow={used}
        className="h-2 bg-line"
      >
        <div className="h-full bg-(--level)" style={{ width: `${used}%` }} />
      </div>
      <p className="value mt-1 flex flex-wrap justify-between gap-x-3 text-xs text-soft">
        <span>From {inUtc(certificate.notBefore)}</span>
        <span>{used}% used</span>
        <span>Until {inUtc(certificate.notAfter)}</span>
      </p>
    </div>
  );
}

export function CertificateCard({
  link,
  checkedAt,
}: {
  link: ChainLink;
  checkedAt: string;
}): ReactNode {
  const { certificate: row, role, findings } = link;
  const values = {
    Subject: row.subject,
    'Alt. names': row.altNames
      .map(({ type, value }) => `${type.toUpperCase()}:${value}`)
      .join(', '),
    Issuer: row.issuer,
    'Serial number': row.serialNumber,
    'Public key': joined([row.keyType, row.curve, row.keyBits && `(${row.keyBits} bits)`], ' '),
    Signature: joined([row.signatureAlgorithm, row.signatureHash], ' with '),
    Usages: [...row.keyUsages, ...row.extendedKeyUsages].join(', ') || 'Not limited',
    Constraints: joined(
      [row.isCa ? 'CA' : 'Not a CA', row.pathLength !== null && `path length ${row.pathLength}`],
      ', ',
    ),
    'SHA-256': row.sha256,
    'SHA-1': row.sha1,
  };
  return (
    <section aria-label={`${role}: ${nameOf(row)}`} className="panel">
      <header className="border-b">
        <h2 className="value min-w-0 wrap-anywhere">{nameOf(row)}</h2>
        <Badge>
          {role} · X.509 v{row.version}
        </Badge>
      </header>
      <div className="grid grid-cols-1 gap-3 p-3.5">
        <ValidityBar link={link} checkedAt={checkedAt} />
        <ul className="grid gap-x-6 gap-y-1 wrap-anywhere md:grid-cols-2">
          {findings.map(({ check, level, text }) => (
            <li key={check} className="flex gap-2">
              <LevelIcon level={level} className="mt-0.5 size-4" /> {text}
            </li>
          ))}
        </ul>
        <Facts
          layout="rows"
          className="border-t pt-3"
          of={Object.fromEntries(
            Object.entries(values).map(([label, value]) => [
              label,
              value && (
                <span key={label} className="value">
                  {value}
                </span>
              ),
            ]),
          )}
        />
      </div>
    </section>
  );
}
