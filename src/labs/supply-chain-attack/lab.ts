import type { LabManifest } from '../../core/lab';

export const supplyChainAttack: LabManifest = {
  id: 'supply-chain-attack',
  title: 'Poisoned Dependency',
  description: 'From the registry to production.',
  group: 'advanced-scenarios',
  icon: 'box',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
};
