import type { LabManifest } from '../../core/lab';

export const pastejacking: LabManifest = {
  id: 'pastejacking',
  title: 'Pastejacking',
  description: 'What you paste is not what you copied.',
  group: 'security-demos',
  icon: 'clipboard',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  needsClick: true,
  defence: 'Preview a paste before it reaches the prompt',
};
