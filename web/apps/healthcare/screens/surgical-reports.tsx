import type { ReactNode } from 'react';
import { dateTime, now, numericDate } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { Composer, Inbox, Preview, Thread } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Facts } from '../../../kit/views/record';
import { audit } from '../data/audit';
import { addenda, operationsOf, type Operation } from '../data/operations';
import { ME } from '../data/staff';
import { Activity, Section } from '../parts/activity';
import { usePatient } from '../parts/paths';

const column = columnsOf<Operation>();
const columns = [
  column.text('Procedure', 'name'),
  column.text('Surgeon', 'surgeon'),
  column.text('Diagnosis', 'diagnosis'),
];

function Report({ operation }: { operation: Operation }): ReactNode {
  const patient = usePatient();
  const { id, name, surgeon } = operation;
  const added = addenda.use().filter(({ operationId }) => operationId === id);
  function add(text: string): void {
    addenda.add({ patientId: patient.id, operationId: id, at: now(), from: ME, text });
    audit(patient, 'Added an addendum', name);
  }
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between border-b-2 border-ink">
        <h2 className="text-xl font-semibold">{name}</h2>
        <p className="text-soft">
          Case {id} · Signed by {surgeon}
        </p>
      </div>
      <Facts
        of={{
          Incision: dateTime(operation.began),
          Room: operation.room,
          Duration: `${operation.minutes} minutes`,
          Anesthesia: operation.anesthesia,
          'Postoperative diagnosis': operation.diagnosis,
          'Estimated blood loss': `${operation.bloodLoss} mL`,
          Specimens: operation.specimen,
          Complications: 'None',
          Counts: 'Correct',
          Disposition: 'Recovery, then home',
        }}
      />
      <Section heading="Indication">
        <p>{operation.indication}</p>
      </Section>
      <Section heading="Findings">
        <p>{operation.findings}</p>
      </Section>
      <Section heading="Description of procedure">
        <ol className="list-decimal ps-5 leading-normal">
          {operation.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </Section>
      {added.length > 0 && (
        <Section heading="Addenda">
          <Thread posts={added.toReversed()} />
        </Section>
      )}
      <div className="pe-10">
        <Composer label="Addendum" about={id} send="Sign addendum" onSend={add} />
      </div>
    </>
  );
}

export default function SurgicalReports(): ReactNode {
  const list = useList('Operations', operationsOf(usePatient()), { columns });
  return (
    <Activity title="Operative Reports" className="grid grid-cols-1">
      <Inbox
        list={list}
        preview={({ service, began, name, surgeon }) => (
          <Preview from={service} aside={numericDate(began)} subject={name} text={surgeon} />
        )}
      >
        {(operation) => <Report operation={operation} />}
      </Inbox>
    </Activity>
  );
}
