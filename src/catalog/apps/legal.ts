import type { App } from '../app';

export const legal: App = {
  id: 'legal',
  title: 'Legal Practice',
  description: 'Matters, time, billing and a trust ledger.',
  icon: 'scale',
  screens: [],
};
