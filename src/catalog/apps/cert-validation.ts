import type { App } from '../app';

export const certValidation: App = {
  id: 'cert-validation',
  title: 'Certificate Validation',
  description: "A report on a certificate's chain and validity.",
  icon: 'badge',
  screens: [{ path: '', title: 'Certificate Checker', file: 'home' }],
};
