import type { LabManifest } from '../../core/lab';

export const redosDemo: LabManifest = {
  id: 'redos-demo',
  title: 'Regex Denial of Service',
  description: 'Thirty characters stall a pattern.',
  group: 'dos-attacks',
  icon: 'gauge',
  stoppers: ['site'],
  defence: 'Use a pattern that matches in only one way',
};
