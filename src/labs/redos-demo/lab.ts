import type { LabManifest } from '../../core/lab';

export const redosDemo: LabManifest = {
  id: 'redos-demo',
  title: 'Regex Denial of Service',
  description: 'Thirty characters stall a pattern.',
  group: 'dos-attacks',
  icon: 'gauge',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};
