import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { daysAgo } from '../data/days';
import { slot } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { PATIENTS, ageOf, nameOf, type Patient } from '../data/patients';
import { recordsOf, shortTime } from '../data/records';
import { Activity } from '../parts/activity';
import { recordPath } from '../parts/paths';
import { PatientLink } from '../parts/patient-link';
import { Table, type Column } from '../parts/table';

const STATUS_DOTS = {
  Completed: 'bg-soft',
  Roomed: 'bg-safe',
  Arrived: 'bg-amber-500',
  Scheduled: 'border border-soft',
};
type Status = keyof typeof STATUS_DOTS;

interface Appointment {
  time: Date;
  patient: Patient;
  status: Status;
}

const checkedIn = slot<string[]>('data', 'healthcare.checkedIn', []);
const MORNING: Status[] = ['Completed', 'Completed', 'Completed', 'Roomed', 'Roomed', 'Arrived'];
const BOOKED = [...PATIENTS.slice(1, 5), ...PATIENTS.slice(0, 1), ...PATIENTS.slice(5, 14)];

const columns: Column<Appointment>[] = [
  { title: 'Time', value: ({ time }) => time.getTime(), cell: ({ time }) => shortTime(time) },
  {
    title: 'Patient',
    value: ({ patient }) => nameOf(patient),
    cell: ({ patient }) => <PatientLink patient={patient} />,
  },
  { title: 'Age/Sex', value: ({ patient }) => `${ageOf(patient)} ${patient.sex}` },
  { title: 'Reason for visit', value: ({ patient }) => patient.condition.visit },
  { title: 'Clinician', value: ({ patient }) => patient.condition.clinician },
  {
    title: 'Status',
    value: ({ status }) => status,
    cell: ({ status, patient }) => (
      <span className="flex items-center gap-2">
        <span className={clsx('size-2.5 rounded-full', STATUS_DOTS[status])} /> {status}
        {status === 'Scheduled' && (
          <Button
            className="ms-auto h-6!"
            onClick={() => checkedIn.set([...checkedIn.get(), patient.id])}
          >
            Check in
          </Button>
        )}
      </span>
    ),
  },
];

function ResultsToReview(): ReactNode {
  const flagged = BOOKED.slice(0, 9).flatMap((patient) => {
    const record = recordsOf(patient).find(({ results }) => results.some(({ flag }) => flag));
    const result = record?.results.find(({ flag }) => flag);
    return record && result ? [{ patient, record, result }] : [];
  });
  return (
    <section aria-labelledby="to-review" className="shrink-0 border-s xl:w-80">
      <h2 id="to-review" className="border-b bg-well px-3 py-1.5 text-sm font-semibold text-soft">
        Abnormal results ({flagged.length})
      </h2>
      {flagged.map(({ patient, record, result }) => (
        <Link
          key={patient.id}
          to={recordPath(patient, record)}
          className="flex items-center justify-between gap-3 border-b border-line/60 px-3 py-2 hover:bg-accent/8"
        >
          <span>
            <span className="block font-semibold">{result.name}</span>
            <span className="text-sm text-soft">
              {patient.given} {patient.family}
            </span>
          </span>
          <span className="font-semibold text-danger">
            {result.value.toFixed(result.decimals)} {result.unit}
          </span>
        </Link>
      ))}
    </section>
  );
}

export default function Dashboard(): ReactNode {
  const arrived = checkedIn.use();
  const appointments = BOOKED.map((patient, index): Appointment => ({
    patient,
    time: daysAgo(0, index < 8 ? 8 : 9, index * 30),
    status: MORNING[index] ?? (arrived.includes(patient.id) ? 'Arrived' : 'Scheduled'),
  }));
  const waiting = appointments.filter(({ status }) => status === 'Arrived').length;
  const today = daysAgo(0).toLocaleDateString('en-US', { dateStyle: 'full' });
  return (
    <Activity
      title="Clinic Today"
      tools={
        <p className="text-soft">
          {today} · {appointments.length} visits · {waiting} waiting
        </p>
      }
    >
      <div className="flex max-xl:flex-col">
        <div className="min-w-0 flex-1">
          <Table name="Schedule" columns={columns} rows={appointments} empty="No visits today." />
        </div>
        <ResultsToReview />
      </div>
    </Activity>
  );
}
