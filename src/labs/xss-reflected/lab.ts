import type { LabManifest } from '../../core/lab';

export const xssReflected: LabManifest = {
  id: 'xss-reflected',
  title: 'Reflected XSS',
  description: 'A search page echoes a script that steals the session.',
  group: 'web-vulnerabilities',
  icon: 'code',
  outsider: 'outsider',
  stoppers: ['browser', 'site'],
  defence: 'Escape the query, and allow only scripts with a nonce',
};
