import type { App } from '../app';

export const finance: App = {
  id: 'finance',
  title: 'Finance Terminal',
  description: 'Live quotes, charts and orders on a trading desk.',
  icon: 'candles',
  screens: [
    { path: 'dashboard', title: 'Market Monitor' },
    { path: 'equities', title: 'Equity Screener' },
    { path: 'des', title: 'Security Description' },
    { path: 'gp', title: 'Price Graph' },
    { path: 'fa', title: 'Financial Analysis' },
    { path: 'beta', title: 'Historical Beta' },
    { path: 'portfolio', title: 'Portfolio' },
    { path: 'orders', title: 'Order Management' },
    { path: 'executions', title: 'Executions' },
    { path: 'top-news', title: 'Top News' },
    { path: 'news', title: 'News Wire' },
    { path: 'eco', title: 'Economic Calendar' },
    { path: 'msg', title: 'Messages' },
    { path: 'settings', title: 'Terminal Settings' },
    { path: 'admin', title: 'Desk Administration' },
  ],
};
