import type { App } from '../app';

export const intranet: App = {
  id: 'intranet',
  title: 'Intranet',
  description: 'People, payslips, chat and mail for one company.',
  icon: 'building',
  screens: [],
};
