import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { fold, unaccented } from '../../../../src/core/text';
import { numericDate } from '../../../kit/data/dates';
import { useOwnValue } from '../../../kit/sensitive/own-values';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { CONDITIONS } from '../data/conditions';
import { PATIENTS, nameOf, type Patient } from '../data/patients';
import { Activity } from '../parts/activity';
import { ageAndSex } from '../parts/identifiers';
import { chartPath } from '../parts/paths';
import { PatientLink } from '../parts/patient-link';

const column = columnsOf<Patient>();

export default function PatientSearch(): ReactNode {
  const navigate = useNavigate();
  const own = useOwnValue();
  const [words, setWords] = useView('words', '');
  const [department, setDepartment] = useView('department', '');
  const mrnOf = ({ id }: Patient): string => own('recordNumber', id);

  // Only what identifies a patient is searched, so a clinician's name or a phone finds no wrong chart.
  const wanted = unaccented(fold(words)).split(/[ ,]+/);
  const found = PATIENTS.filter((patient) => {
    const known = unaccented(
      `${nameOf(patient)} ${patient.id} ${mrnOf(patient)} ${numericDate(patient.born)}`,
    );
    return (
      wanted.every((word) => known.includes(word)) &&
      ['', patient.condition.department].includes(department)
    );
  });
  const [only] = found.length === 1 ? found : [];
  const columns = [
    column.text('Name', nameOf, (patient) => <PatientLink patient={patient} />),
    column.text('MRN', mrnOf),
    column.date('Date of birth', 'born', numericDate),
    column.text('Age/Sex', ageAndSex),
    column.text('SSN', ({ nationalId }) => `xxx-xx-${own('nationalId', nationalId).slice(-4)}`),
    column.text('Phone', 'phone'),
    column.text('Clinic', ({ condition }) => condition.department),
    column.text('Clinician', ({ condition }) => condition.clinician),
    column.text('Coverage', 'payer'),
  ];
  return (
    <Activity
      title="Patient Search"
      tools={
        <p role="status" className="text-soft">
          {found.length} of {PATIENTS.length} patients
        </p>
      }
    >
      <form
        role="search"
        className="grid gap-3 border-b p-3 sm:grid-cols-[minmax(0,26rem)_14rem]"
        onSubmit={(event) => {
          event.preventDefault();
          if (only) void navigate(chartPath(only));
        }}
      >
        <div className="field">
          <label htmlFor="patient-words">Search patients</label>
          <input
            id="patient-words"
            type="search"
            className="control"
            autoComplete="off"
            placeholder="Name, MRN or date of birth"
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
        </div>
        <div className="field">
          <label htmlFor="patient-department">Department</label>
          <select
            id="patient-department"
            className="control"
            value={department}
            onChange={({ target }) => setDepartment(target.value)}
          >
            <option value="">All departments</option>
            {CONDITIONS.map((condition) => (
              <option key={condition.department}>{condition.department}</option>
            ))}
          </select>
        </div>
      </form>
      <Table
        name="Patients"
        columns={columns}
        rows={found}
        pageSize={PATIENTS.length}
        empty={`No patients match “${words}”.`}
      />
    </Activity>
  );
}
