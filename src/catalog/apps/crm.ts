import type { App } from '../app';

export const crm: App = {
  id: 'crm',
  title: 'CRM',
  description: 'Accounts, contacts and a sales pipeline with its forecast.',
  icon: 'handshake',
  screens: [
    { path: 'dashboard', title: 'Home' },
    { path: 'accounts', title: 'Accounts' },
    { path: 'account/:id', title: 'Account', file: 'account' },
    { path: 'contacts', title: 'Contacts' },
    { path: 'contact/:id', title: 'Contact', file: 'contact' },
    { path: 'opportunities', title: 'Opportunities' },
    { path: 'opportunity/:id', title: 'Opportunity', file: 'opportunity' },
    { path: 'leads', title: 'Leads' },
    { path: 'cases', title: 'Cases' },
    { path: 'tasks', title: 'Tasks' },
    { path: 'calendar', title: 'Calendar' },
    { path: 'email', title: 'Email' },
    { path: 'campaigns', title: 'Campaigns' },
    { path: 'forecasting', title: 'Forecasts' },
    { path: 'reports', title: 'Reports' },
    { path: 'dashboards', title: 'Dashboards' },
    { path: 'settings', title: 'Settings' },
    { path: 'admin', title: 'Setup' },
  ],
};
