import type { LabManifest } from '../../core/lab';

export const driveByDemo: LabManifest = {
  id: 'drive-by-demo',
  title: 'Drive-by Download',
  description: 'A file arrives without a click.',
  group: 'security-demos',
  icon: 'download',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  needsClick: true,
  defence: 'Sandbox the advert, without allow-downloads',
};
