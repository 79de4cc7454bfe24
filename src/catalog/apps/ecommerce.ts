import type { App } from '../app';

export const ecommerce: App = {
  id: 'ecommerce',
  title: 'E-commerce',
  description: "A merchant's orders, refunds and fulfilment.",
  icon: 'cart',
  screens: [],
};
