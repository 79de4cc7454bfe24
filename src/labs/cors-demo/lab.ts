import type { LabManifest } from '../../core/lab';

export const corsDemo: LabManifest = {
  id: 'cors-demo',
  title: 'CORS Misconfiguration',
  description: 'An API answers any origin that asks.',
  group: 'web-vulnerabilities',
  icon: 'globe',
  outsider: 'pairedOutsider',
  stoppers: ['browser', 'site'],
  ownTab: true,
  defence: 'Let only listed origins read the API',
};
