import type { App } from '../app';

export const intranet: App = {
  id: 'intranet',
  title: 'Intranet',
  description: 'People, payslips, chat and mail for one company.',
  icon: 'building',
  screens: [
    { path: '', title: 'Home', file: 'home' },
    { path: 'departments', title: 'Org Chart' },
    { path: 'employees', title: 'People Directory' },
    { path: 'employee/:id', title: 'Profile', file: 'employee' },
    { path: 'it-support', title: 'IT Help Desk' },
    { path: 'payroll', title: 'Payslips' },
    { path: 'hr-policies', title: 'HR Policies' },
    { path: 'sales-dashboard', title: 'Sales Dashboard' },
    { path: 'documents', title: 'Documents' },
    { path: 'meeting-rooms', title: 'Meeting Rooms' },
    { path: 'chat', title: 'Chat' },
    { path: 'email', title: 'Mail' },
  ],
};
