import type { LabManifest } from '../../core/lab';

export const prototypePollution: LabManifest = {
  id: 'prototype-pollution',
  title: 'Prototype Pollution',
  description: 'A careless merge makes everyone an admin.',
  group: 'web-vulnerabilities',
  icon: 'blocks',
  stoppers: ['site'],
  defence: 'Skip the keys that lead to a prototype',
};
