import type { LabManifest } from '../../core/lab';

export const lbiDemo: LabManifest = {
  id: 'lbi-demo',
  title: 'Local Browser Isolation',
  description: 'What an untrusted page reaches outside a sandbox.',
  group: 'security-demos',
  icon: 'box',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Open the untrusted page in a sandbox',
};
