import type { LabManifest } from '../../core/lab';

export const mitbDemo: LabManifest = {
  id: 'mitb-demo',
  title: 'Man in the Browser',
  description: 'A rogue add-on changes the payee.',
  group: 'session-attacks',
  icon: 'puzzle',
  outsider: 'outsider',
  stoppers: ['browser', 'site', 'person'],
  defence: 'Confirm what the bank received, on a second device',
};
