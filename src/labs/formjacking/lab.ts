import type { LabManifest } from '../../core/lab';

export const formjacking: LabManifest = {
  id: 'formjacking',
  title: 'Formjacking',
  description: 'A third-party script skims a checkout form.',
  group: 'security-demos',
  icon: 'credit-card',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Allow connections and images only to the shop itself',
};
