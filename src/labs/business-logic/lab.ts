import type { LabManifest } from '../../core/lab';

export const businessLogic: LabManifest = {
  id: 'business-logic',
  title: 'Business Logic Abuse',
  description: 'Negative quantities and reused coupons.',
  group: 'advanced-scenarios',
  icon: 'cart',
  stoppers: ['site'],
  defence: 'Check quantities and coupons on the server',
};
