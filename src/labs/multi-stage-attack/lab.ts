import type { LabManifest } from '../../core/lab';

export const multiStageAttack: LabManifest = {
  id: 'multi-stage-attack',
  title: 'Multi-Stage Attack',
  description: 'From lure to export, one step at a time.',
  group: 'advanced-scenarios',
  icon: 'layers',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Fix any one of the four stages',
};
