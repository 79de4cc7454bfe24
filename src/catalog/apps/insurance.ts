import type { App } from '../app';

export const insurance: App = {
  id: 'insurance',
  title: 'Insurance',
  description: 'Policies, claims, reserves and fraud scores.',
  icon: 'umbrella',
  screens: [],
};
