import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { auditTrail } from '../data/audit';

export function ChangeHistory({ record }: { record: string }): ReactNode {
  const entries = auditTrail.use().filter((entry) => entry.record === record);
  return (
    <Panel title="Change history">
      <Timeline
        label="Change history"
        empty="No change has been signed yet."
        moments={entries.map(({ at, field, before, after, meaning, signer, reason }) => ({
          at,
          icon: <PenLine />,
          title: `${field}: ${before && `${before} to `}${after}`,
          detail: `${meaning} by ${signer}. ${reason}`,
        }))}
      />
    </Panel>
  );
}
