import type { App } from '../app';

export const ecommerce: App = {
  id: 'ecommerce',
  title: 'E-commerce',
  description: "A merchant's orders, refunds and fulfilment.",
  icon: 'cart',
  screens: [
    { path: 'dashboard', title: 'Home' },
    { path: 'orders', title: 'Orders' },
    { path: 'fulfillment', title: 'Pick and pack' },
    { path: 'fraud', title: 'Fraud review' },
    { path: 'products', title: 'Products' },
    { path: 'vendors', title: 'Vendors' },
    { path: 'customers', title: 'Customers' },
    { path: 'marketing', title: 'Marketing' },
    { path: 'analytics', title: 'Analytics' },
    { path: 'payments', title: 'Payouts' },
    { path: 'settings', title: 'Settings' },
    { path: 'admin', title: 'Staff and API keys' },
  ],
};
