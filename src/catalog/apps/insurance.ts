import type { App } from '../app';

export const insurance: App = {
  id: 'insurance',
  title: 'Insurance',
  description: 'Policies, claims, reserves and fraud scores.',
  icon: 'umbrella',
  screens: [
    { path: 'dashboard', title: 'Desktop' },
    { path: 'claims', title: 'Claims' },
    { path: 'fraud', title: 'Fraud' },
    { path: 'policies', title: 'Policies' },
    { path: 'underwriting', title: 'Underwriting' },
    { path: 'customers', title: 'Customers' },
    { path: 'agents', title: 'Agents' },
    { path: 'providers', title: 'Providers' },
    { path: 'reinsurance', title: 'Reinsurance' },
    { path: 'actuarial', title: 'Actuarial' },
    { path: 'compliance', title: 'Compliance' },
    { path: 'admin', title: 'Administration' },
  ],
};
