import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form } from '../../../kit/views/form';
import { BROKE_GLASS, audit, unlocked } from '../data/audit';
import { nameOf, type Patient } from '../data/patients';
import { Activity } from './activity';

const REASONS = [
  'Emergency treatment',
  'Covering for a colleague',
  'Consultation',
  'Billing or coding',
];

export function BreakTheGlass({ patient }: { patient: Patient }): ReactNode {
  return (
    <Activity title="Restricted Chart" className="p-4">
      <div className="mx-auto mt-10 grid max-w-xl gap-4 border border-t-4 border-t-danger p-5">
        <p className="flex gap-3 text-base">
          <LockKeyhole className="size-8 shrink-0 text-danger" />
          <span>
            The chart of <strong>{nameOf(patient)}</strong> is restricted. If you go on, your name,
            the time and your reason go to the privacy office.
          </span>
        </p>
        <Form
          title={`Access to chart ${patient.id}`}
          submit="Break the glass"
          initial={{ reason: '', comment: '' }}
          fields={[
            { name: 'reason', label: 'Reason for access', options: REASONS },
            { name: 'comment', label: 'Comment', optional: true },
          ]}
          onSubmit={({ reason, comment }) => {
            audit(patient, BROKE_GLASS, comment ? `${reason}: ${comment}` : reason);
            unlocked.set([...unlocked.get(), patient.id]);
          }}
        />
      </div>
    </Activity>
  );
}
