import type { LabManifest } from '../../core/lab';

export const tabnabbingDemo: LabManifest = {
  id: 'tabnabbing-demo',
  title: 'Tabnabbing',
  description: 'A new tab swaps the page you left behind.',
  group: 'security-demos',
  icon: 'tabs',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  needsClick: true,
  ownTab: true,
  defence: 'Open outside links with noopener',
};
