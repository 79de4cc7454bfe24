import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '../../../kit/save-file';
import { useCompany } from '../../../kit/state/company';
import { Button } from '../../../kit/ui/button';
import { Facts } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { COMPANY } from '../data/company';
import { figuresOf, type Spec } from '../data/specs';
import type { Units } from '../data/units';

const CAVEAT = 'Typical values. The figures for your part are confirmed at design review.';

export function Datasheet({
  spec,
  units,
  onClose,
}: {
  spec: Spec;
  units: Units;
  onClose: () => void;
}): ReactNode {
  const company = useCompany() ?? COMPANY;
  const { id, name, group, summary } = spec;
  const figures = figuresOf(spec, units);
  const lines = [
    `${company} datasheet ${id}`,
    name,
    summary,
    '',
    ...figures.map((pair) => pair.join(': ')),
    '',
    CAVEAT,
    '',
  ];
  return (
    <Sheet title={`Datasheet ${id}`} onClose={onClose}>
      <div className="blueprint p-6">
        <p className="eyebrow text-(--signal)">
          {company} · {group}
        </p>
        <h3 className="display my-2 text-3xl">{name}</h3>
        <p>{summary}</p>
      </div>
      <Facts
        layout="rows"
        className="*:border-b *:pb-2 [&_dd]:font-bold"
        of={Object.fromEntries(figures)}
      />
      <p className="text-sm text-soft">{CAVEAT}</p>
      <Button
        tone="primary"
        className="justify-self-end"
        onClick={() => saveFile(`${id}-${units.toLowerCase()}.txt`, lines.join('\n'), 'text/plain')}
      >
        <Download /> Download datasheet
      </Button>
    </Sheet>
  );
}
