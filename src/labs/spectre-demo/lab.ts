import type { LabManifest } from '../../core/lab';

export const spectreDemo: LabManifest = {
  id: 'spectre-demo',
  title: 'Spectre',
  description: 'How cache timing gives secrets away.',
  group: 'hardware-attacks',
  icon: 'cpu',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};
