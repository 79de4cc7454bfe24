import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { fold } from '../../../../src/core/text';
import { slot } from '../../../kit/state/visitor';
import { CONDITIONS } from '../data/conditions';
import { PATIENTS, ageOf, nameOf, type Patient } from '../data/patients';
import { shortDate } from '../data/records';
import { Activity, Field } from '../parts/activity';
import { chartPath } from '../parts/paths';
import { PatientLink } from '../parts/patient-link';
import { Table, type Column } from '../parts/table';

const search = slot('view', 'healthcare.search', { words: '', department: '' });

const columns: Column<Patient>[] = [
  { title: 'Name', value: nameOf, cell: (patient) => <PatientLink patient={patient} /> },
  { title: 'MRN', value: ({ id }) => id },
  {
    title: 'Date of birth',
    value: ({ born }) => born.getTime(),
    cell: ({ born }) => shortDate(born),
  },
  { title: 'Age/Sex', value: (patient) => `${ageOf(patient)} ${patient.sex}` },
  { title: 'SSN', value: ({ nationalId }) => `xxx-xx-${nationalId.slice(-4)}` },
  { title: 'Phone', value: ({ phone }) => phone },
  { title: 'Clinic', value: ({ condition }) => condition.department },
  { title: 'Clinician', value: ({ condition }) => condition.clinician },
  { title: 'Coverage', value: ({ payer }) => payer },
];

const unaccented = (text: string): string => fold(text).normalize('NFD').replace(/\p{M}/gu, '');

function matches(patient: Patient, words: string): boolean {
  const known = unaccented(`${nameOf(patient)} ${patient.id} ${shortDate(patient.born)}`);
  return unaccented(words)
    .split(/[ ,]+/)
    .every((word) => known.includes(word));
}

export default function PatientSearch(): ReactNode {
  const navigate = useNavigate();
  const { words, department } = search.use();
  const found = PATIENTS.filter(
    (patient) => matches(patient, words) && ['', patient.condition.department].includes(department),
  );
  const [only] = found.length === 1 ? found : [];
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
        <Field label="Search patients">
          <input
            type="search"
            autoComplete="off"
            placeholder="Name, MRN or date of birth"
            value={words}
            onChange={({ target }) => search.set({ department, words: target.value })}
          />
        </Field>
        <Field label="Department">
          <select
            value={department}
            onChange={({ target }) => search.set({ words, department: target.value })}
          >
            <option value="">All departments</option>
            {CONDITIONS.map((condition) => (
              <option key={condition.department}>{condition.department}</option>
            ))}
          </select>
        </Field>
      </form>
      <Table
        name="Patients"
        columns={columns}
        rows={found}
        empty={`No patients match “${words}”.`}
      />
    </Activity>
  );
}
