import { OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { Form } from '../../../kit/views/form';
import { Sheet } from '../../../kit/views/sheet';
import { conflictsOf, inWords, severityOf, useAllergies } from '../data/allergies';
import { CATALOG, type Orderable } from '../data/orders';
import { fullName, type Patient } from '../data/patients';

const REASONS = [
  'Has tolerated it since',
  'Benefit outweighs risk',
  'Desensitization planned',
  'Will premedicate and monitor',
];

interface Props {
  patient: Patient;
  item: Orderable;
  onOverride: (reason: string) => void;
  onClose: () => void;
}

export function AllergyWarning({ patient, item, onOverride, onClose }: Props): ReactNode {
  const known = useAllergies(patient);
  const conflicts = conflictsOf(item.name, known);
  const others = CATALOG.filter(
    ({ name, group }) => group === item.group && conflictsOf(name, known).length === 0,
  );
  return (
    <Sheet title="Allergy warning" onClose={onClose}>
      <div className="flex gap-3 bg-[#b0151f] p-3 text-white">
        <OctagonAlert className="size-9 shrink-0" />
        <p className="text-base">
          <strong className="block text-lg">{item.name}</strong>
          {fullName(patient)} is allergic to {inWords(conflicts)}.
        </p>
      </div>
      {conflicts.map((allergy) => (
        <p key={allergy.id}>
          <strong>
            {allergy.agent}: {severityOf(allergy).toLowerCase()} severity.
          </strong>{' '}
          Noted {numericDate(allergy.noted)}. {allergy.comment}
        </p>
      ))}
      {others.length > 0 && (
        <p>
          <strong>No allergy on file to:</strong> {others.map(({ name }) => name).join(', ')}.
        </p>
      )}
      <Form
        title={`Override of ${item.name} for ${patient.id}`}
        submit="Override and keep"
        initial={{ reason: '' }}
        fields={[
          {
            name: 'reason',
            label: 'Override reason',
            options: REASONS,
            hint: 'It goes on the order and into the audit.',
          },
        ]}
        onCancel={onClose}
        onSubmit={({ reason }) => onOverride(reason)}
      />
    </Sheet>
  );
}
