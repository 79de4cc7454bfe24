import type { App } from '../app';

export const healthcare: App = {
  id: 'healthcare',
  title: 'Healthcare',
  description: 'A hospital record system with charts, results and clinical notes.',
  icon: 'heart-pulse',
  screens: [
    { path: 'dashboard', title: 'Clinic Today' },
    { path: 'patient-search', title: 'Patient Search' },
    { path: 'chart-review', title: 'Chart Review' },
    { path: 'medications', title: 'Medications' },
    { path: 'patient/:patientId/record/:recordId', title: 'Patient Record', file: 'record' },
  ],
};
