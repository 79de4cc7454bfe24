import type { App } from '../app';

export const customerPortal: App = {
  id: 'customer-portal',
  title: 'Customer Portal',
  description: 'Tickets, invoices and usage for one customer.',
  icon: 'life-buoy',
  screens: [{ path: '', title: 'Help Center', file: 'home' }],
};
