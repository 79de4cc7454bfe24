import type { LabManifest } from '../../core/lab';

export const clickjacking: LabManifest = {
  id: 'clickjacking',
  title: 'Clickjacking',
  description: 'A prize button hides a real one on another site.',
  group: 'security-demos',
  icon: 'pointer',
  outsider: 'pairedOutsider',
  needsClick: true,
  stoppers: ['browser', 'site', 'person'],
  defence: 'Forbid other sites to frame the page (frame-ancestors)',
};
