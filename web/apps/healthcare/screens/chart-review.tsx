import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { numericDate } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { columnsOf, type Column } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Tabs } from '../../../kit/views/record';
import type { Patient } from '../data/patients';
import { RECORD_KINDS, type ChartRecord } from '../data/chart-record';
import { useRecords } from '../data/records';
import { Activity } from '../parts/activity';
import { FaceSheet } from '../parts/face-sheet';
import { recordPath, usePatient } from '../parts/paths';

const column = columnsOf<ChartRecord>();
const columnsFor = (patient: Patient): Column<ChartRecord>[] => [
  column.date('Date', 'date', numericDate),
  column.text('Type', 'kind'),
  column.text('Description', 'title', (record) => (
    <>
      <Link to={recordPath(patient, record)} className="link">
        {record.title}
      </Link>
      {record.results.some(({ flag }) => flag) && (
        <span className="ms-2 text-xs font-semibold text-danger">Abnormal</span>
      )}
    </>
  )),
  column.text('Summary', 'assessment', ({ assessment }) => (
    <p className="max-w-[max(5rem,100vw-63rem)] truncate text-soft">{assessment}</p>
  )),
  column.text('Author', 'author'),
  column.status('Status', 'status', { Amended: 'caution' }),
];

export default function ChartReview(): ReactNode {
  const patient = usePatient();
  const records = useRecords(patient);
  const [kind, setKind] = useView('kind', 'All');
  const ofKind = (wanted: string): ChartRecord[] =>
    records.filter((record) => wanted === 'All' || record.kind === wanted);
  return (
    <Activity title="Chart Review">
      <FaceSheet patient={patient} />
      <Tabs
        label="Record types"
        className="border-b px-2"
        options={['All', ...RECORD_KINDS]}
        value={kind}
        onChange={setKind}
        count={(each) => ofKind(each).length}
      />
      <Table
        name="Records"
        columns={columnsFor(patient)}
        rows={ofKind(kind)}
        empty="Nothing of this type is on file."
      />
    </Activity>
  );
}
