import type { App } from '../app';

export const legal: App = {
  id: 'legal',
  title: 'Legal Practice',
  description: 'Matters, time, billing and a trust ledger.',
  icon: 'scale',
  screens: [
    { path: 'dashboard', title: 'Desk' },
    { path: 'cases', title: 'Matters' },
    { path: 'clients', title: 'Clients' },
    { path: 'calendar', title: 'Calendar' },
    { path: 'documents', title: 'Documents' },
    { path: 'time-tracking', title: 'Time' },
    { path: 'billing', title: 'Billing' },
    { path: 'trust', title: 'Trust' },
    { path: 'compliance', title: 'Compliance' },
    { path: 'reports', title: 'Reports' },
    { path: 'settings', title: 'Settings' },
  ],
};
