import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { now } from '../../../kit/data/dates';
import type { Field } from '../../../kit/views/fields';
import { Form } from '../../../kit/views/form';
import { audit } from '../data/audit';
import { expanded, phrases } from '../data/phrases';
import { notes, useRecords } from '../data/records';
import { ME, preferences } from '../data/staff';
import { latestVitals, readings, readingsOf } from '../data/vitals';
import { Activity } from '../parts/activity';
import { recordPath, usePatient } from '../parts/paths';
import { Byline, RecordBody } from '../parts/record-body';

const BLANK = {
  title: 'Progress note',
  subjective: '',
  objective: '',
  plan: '',
  withVitals: false,
};
const FIELDS: Field<typeof BLANK>[] = [
  {
    name: 'title',
    label: 'Note type',
    options: ['Progress note', 'Urgent visit', 'Consult note', 'Telephone note'],
  },
  { name: 'subjective', label: 'Subjective', type: 'long' },
  { name: 'objective', label: 'Objective', type: 'long', optional: true },
  { name: 'plan', label: 'Assessment and plan', type: 'long' },
  { name: 'withVitals', label: 'Include the latest vitals', type: 'checkbox' },
];

export default function ProgressNotes(): ReactNode {
  const patient = usePatient();
  const signed = useRecords(patient).filter(({ kind }) => kind === 'Encounter');
  const shorthand = phrases.use().map(({ name }) => `.${name}`);

  function sign({ title, subjective, objective, plan, withVitals }: typeof BLANK): void {
    const sections: [string, string][] = [
      ['Subjective', expanded(subjective)],
      ['Objective', expanded(objective)],
    ];
    notes.add({
      patientId: patient.id,
      kind: 'Encounter',
      date: now(),
      title,
      author: ME,
      results: [],
      status: 'Signed',
      sections: sections.filter(([, text]) => text),
      assessment: expanded(plan),
      vitals: withVitals ? latestVitals(readingsOf(patient, readings.all())) : undefined,
      signature: preferences.get().signature,
    });
    audit(patient, 'Signed a note', title);
  }
  return (
    <Activity
      title="Progress Notes"
      className="grid grid-cols-1 lg:grid-cols-[minmax(0,1fr)_27rem]"
    >
      <div className="relative">
        <ol aria-label="Signed notes" className="inset-0 divide-y overflow-y-auto lg:absolute">
          {signed.map((record) => (
            <li key={record.id} className="grid grid-cols-1 gap-2 p-3">
              <div>
                <Link to={recordPath(patient, record)} className="link text-lg">
                  {record.title}
                </Link>
                <Byline record={record} />
              </div>
              <RecordBody record={record} />
            </li>
          ))}
        </ol>
      </div>
      <div className="border-s bg-well p-3 pb-12">
        <Form
          title={`New note for ${patient.id}`}
          submit="Sign note"
          initial={BLANK}
          fields={FIELDS}
          onSubmit={sign}
        >
          {() =>
            shorthand.length > 0 && (
              <p className="text-soft">These expand on signing: {shorthand.join(' ')}</p>
            )
          }
        </Form>
      </div>
    </Activity>
  );
}
