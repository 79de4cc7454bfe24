import clsx from 'clsx';
import type { ReactNode } from 'react';
import { day, numericDate } from '../../../kit/data/dates';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Form } from '../../../kit/views/form';
import { Facts, Panel } from '../../../kit/views/record';
import {
  ALLERGENS,
  REACTIONS,
  allergies,
  conflictsOf,
  inWords,
  severityOf,
  useAllergies,
  type Allergy,
} from '../data/allergies';
import { audit } from '../data/audit';
import { CATALOG, useMedications } from '../data/orders';
import { inChart, patientOf } from '../data/patients';
import { Activity } from '../parts/activity';
import { usePatient } from '../parts/paths';

const TONES = { High: 'danger', Medium: 'caution', Low: 'plain' } as const;

function AllergyCard({ allergy }: { allergy: Allergy }): ReactNode {
  const { id, agent, reaction, noted, comment, active } = allergy;
  const patient = patientOf(allergy);
  const severity = severityOf(allergy);
  const affected = CATALOG.map(({ name }) => name).filter(
    (name) => conflictsOf(name, [allergy]).length > 0,
  );
  const verb = active ? 'Inactivate' : 'Reactivate';
  function toggle(): void {
    allergies.update(id, { active: !active });
    audit(patient, `${verb}d an allergy`, agent);
  }
  return (
    <li
      className={clsx('grid grid-cols-1 gap-2 border border-s-4 p-3', active && 'border-s-danger')}
    >
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="text-lg font-semibold">{agent}</h2>
        <Badge tone={active ? TONES[severity] : 'plain'}>
          {active ? `${severity} severity` : 'Inactive'}
        </Badge>
        <Button className="ms-auto" aria-label={`${verb} ${agent}`} onClick={toggle}>
          {verb}
        </Button>
      </div>
      <Facts
        layout="rows"
        className="*:grid-cols-[9rem_minmax(0,1fr)]!"
        of={{
          Reaction: <span className="capitalize">{reaction}</span>,
          Type: ALLERGENS[agent]?.kind,
          Noted: numericDate(noted),
          Comment: comment,
          'Warns on': active ? affected.join(', ') : '',
        }}
      />
    </li>
  );
}

function MedicationCheck(): ReactNode {
  const patient = usePatient();
  const known = useAllergies(patient);
  return (
    <Panel flush title="Checked against current medications" className="col-span-full">
      <ul className="divide-y">
        {useMedications(patient)
          .filter(({ taking }) => taking)
          .map(({ name }) => {
            const conflicts = inWords(conflictsOf(name, known));
            return (
              <li key={name} className="flex flex-wrap items-center gap-2 px-3 py-1.5">
                <Badge tone={conflicts ? 'danger' : 'safe'}>{conflicts || 'No conflict'}</Badge>{' '}
                {name}
              </li>
            );
          })}
      </ul>
    </Panel>
  );
}

export default function Allergies(): ReactNode {
  const patient = usePatient();
  const listed = inChart(allergies.use(), patient);
  function record(values: Pick<Allergy, 'agent' | 'reaction' | 'comment'>): string | undefined {
    if (listed.some(({ agent, active }) => active && agent === values.agent))
      return `${values.agent} is already on the list.`;
    const earlier = listed.find(({ agent }) => agent === values.agent);
    if (earlier) allergies.update(earlier.id, { ...values, noted: day(), active: true });
    else allergies.add({ ...values, patientId: patient.id, noted: day(), active: true });
    audit(patient, 'Recorded an allergy', values.agent);
    return undefined;
  }
  return (
    <Activity
      title="Allergies and Intolerances"
      className="grid grid-cols-1 content-start items-start gap-3 p-3 lg:grid-cols-[minmax(0,1fr)_23rem]"
    >
      {listed.length === 0 ? (
        <p className="empty border">No known allergies.</p>
      ) : (
        <ul aria-label="Allergy list" className="grid grid-cols-1 gap-3">
          {listed.map((allergy) => (
            <AllergyCard key={allergy.id} allergy={allergy} />
          ))}
        </ul>
      )}
      <Panel title="New allergy">
        <Form
          title={`New allergy for ${patient.id}`}
          submit="Add allergy"
          initial={{ agent: '', reaction: '', comment: '' }}
          onSubmit={record}
          fields={[
            { name: 'agent', label: 'Agent', options: Object.keys(ALLERGENS) },
            {
              name: 'reaction',
              label: 'Reaction',
              options: REACTIONS,
              hint: 'The severity follows from the reaction.',
            },
            { name: 'comment', label: 'Comment', type: 'long', optional: true },
          ]}
        />
      </Panel>
      <MedicationCheck />
    </Activity>
  );
}
