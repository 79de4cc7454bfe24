import type { LabManifest } from '../../core/lab';

export const swDemo: LabManifest = {
  id: 'sw-demo',
  title: 'Service Worker Hijack',
  description: "A worker rewrites the site's answers.",
  group: 'browser-security',
  icon: 'cog',
  outsider: 'outsider',
  needs: ['secure-context'],
  stoppers: ['browser', 'site'],
  ownTab: true,
  defence: 'Forbid workers, and clear any that are installed',
};
