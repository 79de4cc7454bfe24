import type { LabManifest } from '../../core/lab';

export const corsDemo: LabManifest = {
  id: 'cors-demo',
  title: 'CORS Misconfiguration',
  description: 'An API answers any origin that asks.',
  group: 'web-vulnerabilities',
  icon: 'globe',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};
