import type { LabManifest } from '../../core/lab';

export const zeroDay: LabManifest = {
  id: 'zero-day',
  title: 'Zero-Day Timeline',
  description: 'The window between discovery and patch.',
  group: 'advanced-scenarios',
  icon: 'clock',
  stoppers: ['browser', 'person'],
  defence: 'Install updates automatically, within a day',
  modelled: true,
};
