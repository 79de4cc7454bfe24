import type { ReactNode } from 'react';
import { useOwnValue } from '../../../kit/sensitive/own-values';
import { ageOf, type Patient } from '../data/patients';

/** The medical record number, or the customer's own test value that stands in for it. */
export function Mrn({ patient }: { patient: Patient }): ReactNode {
  return `MRN ${useOwnValue()('recordNumber', patient.id)}`;
}

export const ageAndSex = (patient: Patient): string => `${ageOf(patient)} ${patient.sex}`;
