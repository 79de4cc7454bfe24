import type { App } from '../app';

export const pharma: App = {
  id: 'pharma',
  title: 'Pharma CRM',
  description: 'Clinical trials, samples and adverse-event reports.',
  icon: 'flask',
  screens: [],
};
