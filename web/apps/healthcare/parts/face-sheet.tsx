import { useMemo, type ReactNode } from 'react';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import type { Patient } from '../data/patients';
import { shortDate } from '../data/records';

function recordOf(patient: Patient): SensitiveData {
  const [code, diagnosis] = patient.condition.problems[0] ?? [];
  return {
    title: 'Patient record',
    fileName: `patient-${patient.id}.csv`,
    fields: [
      { label: 'Name', value: `${patient.given} ${patient.family}` },
      { label: 'Date of birth', value: shortDate(patient.born) },
      { label: 'Medical record number', value: patient.id },
      { label: 'Social Security number', value: patient.nationalId, secret: true },
      { label: 'Insurance member ID', value: patient.memberId, secret: true },
      { label: 'Phone', value: patient.phone },
      { label: 'Diagnosis (ICD-10)', value: `${code} ${diagnosis}` },
      { label: 'Medication', value: patient.condition.medications[0] ?? 'None' },
    ],
  };
}

export function FaceSheet({ patient }: { patient: Patient }): ReactNode {
  return <SensitiveRecord record={useMemo(() => recordOf(patient), [patient])} />;
}
