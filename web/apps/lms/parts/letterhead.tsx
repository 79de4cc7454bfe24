import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { useCompany } from '../../../kit/state/company';
import { UNIVERSITY } from '../data/university';

export function Letterhead({ office, title }: { office: string; title: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3 border-b-4 border-double border-ink pb-3">
      <span className="grid size-13 place-items-center rounded-full border-4 border-double border-ink">
        <Landmark className="size-6" strokeWidth={1.5} />
      </span>
      <p className="me-auto leading-tight">
        <strong className="block text-xl tracking-wide uppercase">
          {useCompany() ?? UNIVERSITY}
        </strong>
        {office}
      </p>
      <div className="sm:text-end">
        <h2 className="font-bold tracking-widest uppercase">{title}</h2>
        <p>Issued {date(day())}</p>
      </div>
    </div>
  );
}
