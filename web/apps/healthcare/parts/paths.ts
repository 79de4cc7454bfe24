import { useMatch, useSearchParams } from 'react-router';
import { STORY_PATIENT, type Patient } from '../data/patients';
import type { ChartRecord } from '../data/records';

export const HOME = '/demo/healthcare/dashboard';
export const SEARCH = '/demo/healthcare/patient-search';
const CHART = '/demo/healthcare/chart-review';

export const chartPath = (patient: Patient): string => `${CHART}?patient=${patient.id}`;
export const recordPath = (patient: Patient, record: ChartRecord): string =>
  `/demo/healthcare/patient/${patient.id}/record/${record.id}`;

/** Whose chart this screen belongs to, if anyone's. Chart Review alone opens the story patient. */
export function usePatientId(): string | undefined {
  const [query] = useSearchParams();
  const [chart, record] = [useMatch(CHART), useMatch('/demo/healthcare/patient/:patientId/*')];
  return chart ? (query.get('patient') ?? STORY_PATIENT.id) : record?.params.patientId;
}
