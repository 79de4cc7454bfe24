import type { App } from '../app';

export const bank: App = {
  id: 'bank',
  title: 'Bank',
  description: 'Personal accounts, transfers and statements.',
  icon: 'landmark',
  screens: [{ path: '', title: 'Online Banking', file: 'home' }],
};
