import type { App } from '../app';

export const callCenter: App = {
  id: 'call-center',
  title: 'Call Center',
  description: 'A softphone, caller checks and a knowledge base.',
  icon: 'headset',
  screens: [],
};
