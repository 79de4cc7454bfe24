import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Board } from '../../../kit/views/board';
import { columnsOf } from '../../../kit/views/column';
import { FormButton, FormSheet } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { PATIENT_OPTIONS, nameOf, patientOf } from '../data/patients';
import {
  REFERRAL_STAGES,
  SPECIALTIES,
  needsAuthorization,
  referrals,
  type Referral,
} from '../data/referrals';
import { Activity } from '../parts/activity';
import { PatientLink } from '../parts/patient-link';

const column = columnsOf<Referral>();
const columns = [
  column.text('Patient', (referral) => nameOf(patientOf(referral))),
  column.text('Specialty', 'specialty'),
  column.text('Reason', 'reason'),
  column.text('Number', 'id'),
];

function Card({ referral }: { referral: Referral }): ReactNode {
  const { id, specialty, reason, urgent, sent, authorization } = referral;
  const patient = patientOf(referral);
  return (
    <>
      <p className="flex items-start justify-between gap-1">
        <PatientLink patient={patient} />
        {urgent && <Badge tone="danger">Urgent</Badge>}
      </p>
      <p>
        <strong>{specialty}:</strong> {reason}
      </p>
      <p className="text-soft">
        {patient.payer} {authorization}
      </p>
      <p className="text-soft">
        {id} · {monthDay(sent)}
      </p>
    </>
  );
}

export default function Referrals(): ReactNode {
  const list = useList('Referrals', referrals.use(), {
    columns,
    filters: { Specialty: ({ specialty }) => specialty },
  });
  const [held, setHeld] = useView<Pick<Referral, 'id' | 'stage'> | null>('authorizing', null);
  const tools = (
    <>
      <ListSearch list={list} />
      <ListFilters list={list} />
      <FormButton
        label="New referral"
        tone="primary"
        title="Refer a patient"
        submit="Send"
        initial={{ patientId: '', specialty: '', reason: '', urgent: false }}
        fields={[
          { name: 'patientId', label: 'Patient', options: PATIENT_OPTIONS },
          { name: 'specialty', label: 'Refer to', options: SPECIALTIES },
          { name: 'reason', label: 'Clinical question' },
          { name: 'urgent', label: 'Urgent', type: 'checkbox' },
        ]}
        onSubmit={(values) =>
          void referrals.add({ ...values, sent: day(), stage: 'Requested', authorization: '' })
        }
      />
    </>
  );
  return (
    <Activity title="Outgoing Referrals" tools={tools} className="grid grid-cols-1 p-2">
      <Board
        label="Referrals by stage"
        rows={list.rows}
        lanes={REFERRAL_STAGES}
        laneOf={({ stage }) => stage}
        nameOf={({ id }) => id}
        card={(referral) => <Card referral={referral} />}
        onMove={({ id, authorization }, stage) =>
          needsAuthorization(stage) && !authorization
            ? setHeld({ id, stage })
            : referrals.update(id, { stage })
        }
      />
      {held && (
        <FormSheet
          title={`Prior authorization for ${held.id}`}
          initial={{ authorization: '' }}
          onClose={() => setHeld(null)}
          fields={[
            {
              name: 'authorization',
              label: 'Authorization number',
              hint: 'The payer must approve a referral before it can go further.',
            },
          ]}
          onSubmit={(values) => referrals.update(held.id, { ...values, stage: held.stage })}
        />
      )}
    </Activity>
  );
}
