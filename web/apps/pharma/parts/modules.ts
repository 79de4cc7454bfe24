import { useLocation } from 'react-router';

export interface Destination {
  path: string;
  title: string;
  ofStudy?: boolean;
  procedure: string;
}

export const MODULES: { name: string; screens: Destination[] }[] = [
  {
    name: 'Clinical',
    screens: [
      { path: 'dashboard', title: 'Overview', procedure: 'SOP-CL-001 v6.0' },
      { path: 'trials', title: 'Studies', procedure: 'SOP-CL-004 v3.0' },
      { path: 'sites', title: 'Sites', ofStudy: true, procedure: 'SOP-CL-011 v5.0' },
      { path: 'patients', title: 'Subject visits', ofStudy: true, procedure: 'SOP-CL-017 v4.0' },
      { path: 'analytics', title: 'Enrollment', ofStudy: true, procedure: 'SOP-CL-020 v2.0' },
      { path: 'investigators', title: 'Investigators', procedure: 'SOP-CL-009 v3.0' },
    ],
  },
  {
    name: 'Commercial',
    screens: [
      { path: 'accounts', title: 'Accounts', procedure: 'SOP-CO-002 v2.0' },
      { path: 'contacts', title: 'HCP contacts', procedure: 'SOP-CO-003 v4.0' },
      { path: 'calls', title: 'Call reports', procedure: 'SOP-CO-007 v8.0' },
      { path: 'samples', title: 'Samples', procedure: 'SOP-CO-012 v5.0' },
      { path: 'products', title: 'Products', procedure: 'SOP-RA-006 v3.0' },
      { path: 'formularies', title: 'Formularies', procedure: 'SOP-CO-018 v1.0' },
      { path: 'speaker-bureau', title: 'Speaker bureau', procedure: 'SOP-CO-021 v4.0' },
    ],
  },
  {
    name: 'Medical and safety',
    screens: [
      { path: 'adverse-events', title: 'Adverse events', procedure: 'SOP-PV-001 v9.0' },
      { path: 'medical-insights', title: 'Medical insights', procedure: 'SOP-MA-005 v2.0' },
      { path: 'publications', title: 'Publications', procedure: 'SOP-MA-010 v3.0' },
    ],
  },
  {
    name: 'Compliance',
    screens: [
      { path: 'consents', title: 'Consents', procedure: 'SOP-QA-014 v2.0' },
      { path: 'spend-tracking', title: 'Transparency', procedure: 'SOP-QA-016 v6.0' },
      { path: 'audit-logs', title: 'Audit trail', procedure: 'SOP-QA-003 v7.0' },
      { path: 'settings', title: 'Configuration', procedure: 'SOP-QA-008 v4.0' },
      { path: 'admin', title: 'Access control', procedure: 'SOP-QA-009 v5.0' },
    ],
  },
];

export const pathTo = (...parts: string[]): string =>
  ['/demo/pharma', ...parts].filter(Boolean).join('/');

export function usePlace(): {
  trialId: string;
  section: string;
  module: string;
  screen?: Destination;
} {
  const [first = '', trialId = '', section = ''] = useLocation().pathname.split('/').slice(3);
  const isHere = ({ path }: Destination): boolean => path === (section || first);
  const module = MODULES.find(({ screens }) => screens.some(isHere));
  return { trialId, section, module: module?.name ?? '', screen: module?.screens.find(isHere) };
}
