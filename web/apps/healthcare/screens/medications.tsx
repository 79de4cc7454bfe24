import type { ReactNode } from 'react';
import { slot, toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { findPatient } from '../data/patients';
import { Activity, Missing } from '../parts/activity';
import { usePatientId } from '../parts/paths';
import { Table, type Column } from '../parts/table';

/** By patient, the medications that they say they have stopped. */
const notTaking = slot<Record<string, string[]>>('data', 'healthcare.not-taking', {});

export default function Medications(): ReactNode {
  const patient = findPatient(usePatientId());
  const all = notTaking.use();
  if (!patient) return <Missing what="Patient" />;
  const stopped = all[patient.id] ?? [];
  const toggle = (order: string): void =>
    notTaking.set({ ...all, [patient.id]: toggled(stopped, order) });
  const statusOf = (order: string): string => (stopped.includes(order) ? 'Not taking' : 'Taking');

  const columns: Column<string>[] = [
    {
      title: 'Medication',
      value: (order) => order,
      cell: (order) => <span className="font-semibold">{order}</span>,
    },
    { title: 'Prescriber', value: () => patient.condition.clinician },
    { title: 'Department', value: () => patient.condition.department },
    { title: 'Status', value: statusOf },
    {
      title: 'Reconcile',
      value: statusOf,
      cell: (order) => (
        <Button onClick={() => toggle(order)}>
          {stopped.includes(order) ? 'Mark as taking' : 'Mark as not taking'}
        </Button>
      ),
    },
  ];
  return (
    <Activity title="Medications">
      <Table
        name="Home medications"
        columns={columns}
        rows={patient.condition.medications}
        empty="No medications are on file."
      />
    </Activity>
  );
}
