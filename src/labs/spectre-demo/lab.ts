import type { LabManifest } from '../../core/lab';

export const spectreDemo: LabManifest = {
  id: 'spectre-demo',
  title: 'Spectre',
  description: 'How cache timing gives secrets away.',
  group: 'hardware-attacks',
  icon: 'cpu',
  stoppers: ['browser', 'site'],
  defence: "Keep the secret out of the attacker's process",
  modelled: true,
};
