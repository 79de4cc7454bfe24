import type { ReactNode } from 'react';
import { useCompany } from '../../../kit/state/company';
import { FIRM_NAME, firmSettings } from '../data/firm';

export function Letterhead(): ReactNode {
  return (
    <div className="border-b-3 border-double border-ink pb-3 text-center">
      <p className="text-xl tracking-[0.12em] uppercase">{useCompany() ?? FIRM_NAME}</p>
      <p className="text-xs text-soft">Attorneys at Law · {firmSettings.use().address}</p>
    </div>
  );
}
