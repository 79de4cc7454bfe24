import type { LabManifest } from '../../core/lab';

export const zeroDaySimulator: LabManifest = {
  id: 'zero-day-simulator',
  title: 'Zero-Day Simulator',
  description: 'How far a flaw gets through each defence.',
  group: 'advanced-scenarios',
  icon: 'layers',
  stoppers: ['browser', 'site'],
  defence: 'Switch on every layer of defence',
  modelled: true,
};
