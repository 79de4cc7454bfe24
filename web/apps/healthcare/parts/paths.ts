import { useLocation, useMatch, useOutletContext, useSearchParams } from 'react-router';
import { STORY_PATIENT, type Patient } from '../data/patients';

/** The screens of an open chart, and their tabs. */
export const ACTIVITIES = {
  'chart-review': 'Chart Review',
  encounters: 'Encounters',
  'progress-notes': 'Notes',
  'vital-signs': 'Flowsheet',
  'lab-results': 'Results Review',
  'imaging-results': 'Image Viewer',
  'ai-imaging-results': 'AI Findings',
  'surgical-reports': 'Op Reports',
  'problem-list': 'Problems',
  allergies: 'Allergies',
  medications: 'Medications',
  orders: 'Orders',
};
export type ActivityName = keyof typeof ACTIVITIES;

export const pathTo = (screen: string): string => `/demo/healthcare/${screen}`;
export const HOME = pathTo('dashboard');
export const SEARCH = pathTo('patient-search');

export const chartPath = (patient: Patient, activity: ActivityName = 'chart-review'): string =>
  `${pathTo(activity)}?patient=${patient.id}`;
export const recordPath = (patient: Patient, record: { id: string }): string =>
  pathTo(`patient/${patient.id}/record/${record.id}`);

/** In lower case, since the router matches either. */
export const useScreen = (): string => useLocation().pathname.split('/')[3]?.toLowerCase() ?? '';

/** Whose chart this screen belongs to, if anyone's. With no patient named, it is the story's. */
export function usePatientId(): string | undefined {
  const [query] = useSearchParams();
  const record = useMatch(pathTo('patient/:patientId/*'));
  return useScreen() in ACTIVITIES
    ? (query.get('patient') ?? STORY_PATIENT.id)
    : record?.params.patientId;
}

/** The shell draws a chart's screen only once it has found the patient, and may show them. */
export const usePatient = (): Patient => useOutletContext<Patient>();
