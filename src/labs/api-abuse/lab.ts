import type { LabManifest } from '../../core/lab';

export const apiAbuse: LabManifest = {
  id: 'api-abuse',
  title: 'Powerful API Probe',
  description: 'An embedded widget tries every door.',
  group: 'browser-api-abuse',
  icon: 'plug',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Shut unused features with Permissions-Policy',
};
