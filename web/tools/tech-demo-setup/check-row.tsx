import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from './checks';

const MARKS = {
  ok: [CircleCheck, 'Passed', 'text-safe'],
  warning: [TriangleAlert, 'Warning', 'text-caution'],
  failed: [CircleX, 'Failed', 'text-danger'],
  waiting: [CircleDashed, 'Not checked yet', 'text-soft'],
} as const;

export function CheckRow({
  name,
  finding,
  tool,
  children,
}: {
  name: string;
  finding?: Finding;
  tool?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const [Mark, label, colour] = MARKS[finding?.status ?? 'waiting'];
  return (
    <li aria-label={name} className="flex grow items-start gap-2.5 border-t px-4 py-2">
      <Mark
        role="img"
        aria-hidden={false}
        aria-label={label}
        className={`mt-0.5 size-4 shrink-0 ${colour}`}
      />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-soft">{children}</p>
        {finding?.remedy && <p>{finding.remedy}</p>}
      </div>
      {tool}
    </li>
  );
}
