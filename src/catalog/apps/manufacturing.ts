import type { App } from '../app';

export const manufacturing: App = {
  id: 'manufacturing',
  title: 'Manufacturing',
  description: "A supplier's public site with specs and quotes.",
  icon: 'factory',
  screens: [
    { path: '', title: 'Home', file: 'home' },
    { path: 'capabilities', title: 'Capabilities' },
    { path: 'services', title: 'Services' },
  ],
};
