import type { App } from '../app';

export const finance: App = {
  id: 'finance',
  title: 'Finance Terminal',
  description: 'Live quotes, charts and orders on a trading desk.',
  icon: 'candles',
  screens: [],
};
