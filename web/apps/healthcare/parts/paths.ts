import { useMatch, useSearchParams } from 'react-router';
import { STORY_PATIENT, type Patient } from '../data/patients';
import type { ChartRecord } from '../data/records';

export const HOME = '/demo/healthcare/dashboard';
export const SEARCH = '/demo/healthcare/patient-search';
const CHART = '/demo/healthcare/chart-review';

const MEDICATIONS = '/demo/healthcare/medications';

export const medicationsPath = (patient: Patient): string => `${MEDICATIONS}?patient=${patient.id}`;
export const chartPath = (patient: Patient): string => `${CHART}?patient=${patient.id}`;
export const recordPath = (patient: Patient, record: ChartRecord): string =>
  `/demo/healthcare/patient/${patient.id}/record/${record.id}`;

/** Whose chart this screen belongs to, if anyone's. With no patient named, it is the story's. */
export function usePatientId(): string | undefined {
  const [query] = useSearchParams();
  const [chart, medications, record] = [
    useMatch(CHART),
    useMatch(MEDICATIONS),
    useMatch('/demo/healthcare/patient/:patientId/*'),
  ];
  return (chart ?? medications)
    ? (query.get('patient') ?? STORY_PATIENT.id)
    : record?.params.patientId;
}
