import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../../../../src/core/text';
import { dateFormat, day, dayOf, time } from '../../../kit/data/dates';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Stat } from '../../../kit/views/record';
import {
  IN_CLINIC,
  checkedIn,
  useAppointments,
  type Appointment,
  type Status,
} from '../data/appointments';
import { isCritical, reviewed, valueOf } from '../data/labs';
import { fullName, nameOf, patientOf } from '../data/patients';
import { unreviewed } from '../data/records';
import { Activity } from '../parts/activity';
import { Flagged } from '../parts/flagged';
import { ageAndSex } from '../parts/identifiers';
import { recordPath } from '../parts/paths';
import { PatientLink } from '../parts/patient-link';

const DOTS: Record<Status, string> = {
  Scheduled: 'border border-soft',
  Arrived: 'bg-amber-500',
  Roomed: 'bg-safe',
  Completed: 'bg-soft',
};
const STAGES: [Status, string][] = [
  ['Scheduled', 'Still to come'],
  ['Arrived', 'In the lobby'],
  ['Roomed', 'In a room'],
  ['Completed', 'Seen'],
];
const fullDate = dateFormat({ dateStyle: 'full' });

const column = columnsOf<Appointment>();
const columns = [
  column.date('Time', 'start', time),
  column.text(
    'Patient',
    (visit) => nameOf(patientOf(visit)),
    (visit) => <PatientLink patient={patientOf(visit)} />,
  ),
  column.text('Age/Sex', (visit) => ageAndSex(patientOf(visit))),
  column.text('Reason for visit', 'reason'),
  column.text('Clinician', 'clinician'),
  column.text('Coverage', (visit) => patientOf(visit).payer),
  column.text('Status', 'status', ({ status, patientId }) => (
    <span className="flex min-h-6 items-center gap-2">
      <span className={clsx('size-2.5 rounded-full', DOTS[status])} /> {status}
      {status === 'Scheduled' && (
        <Button className="ms-auto" onClick={() => checkedIn.set([...checkedIn.get(), patientId])}>
          Check in
        </Button>
      )}
    </span>
  )),
];

function ResultsToReview(): ReactNode {
  const done = reviewed.use();
  const flagged = IN_CLINIC.slice(0, 12)
    .flatMap((patient) => {
      const record = unreviewed(patient, done).find(({ results }) =>
        results.some(({ flag }) => flag),
      );
      const result =
        record?.results.find(({ flag }) => isCritical(flag)) ??
        record?.results.find(({ flag }) => flag);
      return record && result ? [{ patient, record, result }] : [];
    })
    .toSorted((a, b) => Number(isCritical(b.result.flag)) - Number(isCritical(a.result.flag)));
  return (
    <section aria-labelledby="to-review" className="border-s pb-12">
      <h2 id="to-review" className="border-b bg-well px-3 py-1.5 font-semibold text-soft">
        Abnormal results ({flagged.length})
      </h2>
      {flagged.map(({ patient, record, result }) => (
        <Link
          key={patient.id}
          to={recordPath(patient, record)}
          className="flex items-center justify-between gap-3 border-b border-line/60 px-3 py-1.5 hover:bg-accent/8"
        >
          <span>
            <span className="block font-semibold">{result.name}</span>
            <span className="text-soft">{fullName(patient)}</span>
          </span>
          <Flagged flag={result.flag}>
            {valueOf(result)} {result.unit}
          </Flagged>
        </Link>
      ))}
    </section>
  );
}

export default function Dashboard(): ReactNode {
  const today = day();
  const visits = useAppointments().filter(
    ({ start, type }) => type === 'Office' && dayOf(start) === today,
  );
  const howMany = (wanted: Status): number =>
    visits.filter(({ status }) => status === wanted).length;
  return (
    <Activity
      title="Clinic Today"
      className="grid grid-cols-1 xl:grid-cols-[minmax(0,1fr)_clamp(17rem,22vw,20rem)]"
      tools={
        <p className="text-soft">
          {fullDate(today)} · {count(visits.length, 'visit')} · {howMany('Arrived')} waiting
        </p>
      }
    >
      <div>
        <div className="grid grid-cols-2 divide-x border-b *:px-3 *:py-2 sm:grid-cols-4">
          {STAGES.map(([status, label]) => (
            <Stat
              key={status}
              label={label}
              value={
                <span className="flex items-center gap-2">
                  <span className={clsx('size-3 rounded-full', DOTS[status])} />
                  {howMany(status)}
                </span>
              }
            />
          ))}
        </div>
        <Table name="Schedule" columns={columns} rows={visits} empty="No visits today." />
      </div>
      <ResultsToReview />
    </Activity>
  );
}
