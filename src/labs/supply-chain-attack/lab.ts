import type { LabManifest } from '../../core/lab';

export const supplyChainAttack: LabManifest = {
  id: 'supply-chain-attack',
  title: 'Poisoned Dependency',
  description: 'From the registry to production.',
  group: 'advanced-scenarios',
  icon: 'box',
  stoppers: ['site'],
  defence: "Enforce the lockfile and check each package's provenance",
  modelled: true,
};
