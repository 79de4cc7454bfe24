import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { fullName, type Patient } from '../data/patients';

export function FaceSheet({ patient }: { patient: Patient }): ReactNode {
  const { problems, medications } = patient.condition;
  return (
    <SensitiveRecord
      record={{
        title: 'Patient record',
        fileName: `patient-${patient.id}.csv`,
        fields: [
          { label: 'Name', value: fullName(patient) },
          { label: 'Date of birth', value: numericDate(patient.born) },
          { label: 'Medical record number', value: patient.id, kind: 'recordNumber' },
          {
            label: 'Social Security number',
            value: patient.nationalId,
            secret: true,
            kind: 'nationalId',
          },
          { label: 'Insurance member ID', value: patient.memberId, secret: true },
          { label: 'Phone', value: patient.phone },
          { label: 'Diagnosis (ICD-10)', value: problems[0]?.join(' ') ?? 'None' },
          { label: 'Medication', value: medications[0] ?? 'None' },
        ],
      }}
    />
  );
}
