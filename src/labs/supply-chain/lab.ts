import type { LabManifest } from '../../core/lab';

export const supplyChain: LabManifest = {
  id: 'supply-chain',
  title: 'Compromised CDN',
  description: 'A script changes after it was reviewed.',
  group: 'advanced-scenarios',
  icon: 'globe',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site'],
  defence: 'Pin the reviewed script with Subresource Integrity',
};
