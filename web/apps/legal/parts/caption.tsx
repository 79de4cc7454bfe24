import type { ReactNode } from 'react';
import { times } from '../../../kit/data/seeded';
import { clientName } from '../data/clients';
import type { Matter } from '../data/matters';

/** The heading of a court paper: the court, the parties and, beside them, the case number. */
export function Caption({ matter, children }: { matter: Matter; children?: ReactNode }): ReactNode {
  const parties = [clientName(matter), matter.opponent];
  const [plaintiff, defendant] = matter.side === 'Plaintiff' ? parties : parties.toReversed();
  return (
    <div className="leading-6">
      <p className="mb-6 text-center font-bold tracking-wide uppercase">In the {matter.court}</p>
      <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] gap-x-4">
        <div>
          <p className="uppercase">{plaintiff},</p>
          <p className="ps-[40%]">Plaintiff,</p>
          <p className="ps-[15%]">v.</p>
          <p className="uppercase">{defendant},</p>
          <p className="ps-[40%]">Defendant.</p>
        </div>
        <div aria-hidden>
          {times(5, (line) => (
            <p key={line}>)</p>
          ))}
        </div>
        <div>
          <p className="font-bold">Case No. {matter.caseNumber}</p>
          <p className="mb-6">Hon. {matter.judge}</p>
          {children}
        </div>
      </div>
    </div>
  );
}
