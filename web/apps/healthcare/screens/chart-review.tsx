import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { slot } from '../../../kit/state/visitor';
import { findPatient, type Patient } from '../data/patients';
import { RECORD_KINDS, amendments, recordsOf, shortDate, type ChartRecord } from '../data/records';
import { Activity, Missing } from '../parts/activity';
import { FaceSheet } from '../parts/face-sheet';
import { recordPath, usePatientId } from '../parts/paths';
import { Table, type Column } from '../parts/table';

const shownKind = slot<string>('view', 'healthcare.kind', 'All');

const columnsFor = (patient: Patient): Column<ChartRecord>[] => [
  { title: 'Date', value: ({ date }) => date.getTime(), cell: ({ date }) => shortDate(date) },
  { title: 'Type', value: ({ kind }) => kind },
  {
    title: 'Description',
    value: ({ title }) => title,
    cell: (record) => (
      <>
        <Link
          to={recordPath(patient, record)}
          className="font-semibold text-accent hover:underline"
        >
          {record.title}
        </Link>
        {record.results.some(({ flag }) => flag) && (
          <span className="ms-2 text-sm font-semibold text-danger">Abnormal</span>
        )}
      </>
    ),
  },
  {
    title: 'Summary',
    value: ({ assessment }) => assessment,
    cell: ({ assessment }) => (
      <p className="max-w-[max(5rem,100vw-65rem)] truncate text-soft">{assessment}</p>
    ),
  },
  { title: 'Author', value: ({ author }) => author },
  {
    title: 'Status',
    value: ({ status }) => status,
    cell: ({ status }) => (
      <span className={clsx(status === 'Amended' && 'font-semibold text-caution')}>{status}</span>
    ),
  },
];

export default function ChartReview(): ReactNode {
  const patient = findPatient(usePatientId());
  const [amended, kind] = [amendments.use(), shownKind.use()];
  if (!patient) return <Missing what="Patient" />;
  const records = recordsOf(patient, amended);
  const ofKind = (wanted: string): ChartRecord[] =>
    records.filter((record) => wanted === 'All' || record.kind === wanted);
  return (
    <Activity title="Chart Review">
      <FaceSheet patient={patient} />
      <div role="group" aria-label="Record types" className="flex gap-1 border-b px-2">
        {['All', ...RECORD_KINDS].map((each) => (
          <button
            key={each}
            type="button"
            aria-label={each}
            aria-pressed={each === kind}
            onClick={() => shownKind.set(each)}
            className="border-b-3 border-transparent px-3 py-1.5 aria-pressed:border-accent aria-pressed:font-semibold"
          >
            {each} <span className="text-sm text-soft">{ofKind(each).length}</span>
          </button>
        ))}
      </div>
      <Table
        name="Records"
        columns={columnsFor(patient)}
        rows={ofKind(kind)}
        empty="Nothing of this type is on file."
      />
    </Activity>
  );
}
