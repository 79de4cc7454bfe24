import { day, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { address, people, type Address } from '../../../kit/data/people';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export const SHAPES = [
  'Mug',
  'Bottle',
  'Tote',
  'Shirt',
  'Cap',
  'Candle',
  'Lamp',
  'Blanket',
  'Notebook',
  'Planter',
] as const;
export type Shape = (typeof SHAPES)[number];
export const COLORS: Record<string, string> = {
  Sage: '#8fae8b',
  Clay: '#cd7f5c',
  Slate: '#62778c',
  Oat: '#d6c3a1',
  Ochre: '#dba63a',
  Plum: '#8a5f7d',
};

export interface Product {
  id: string;
  name: string;
  shape: Shape;
  vendorId: string;
  price: number;
  cost: number;
}
/** Its id is its SKU. `stock` is what is left to sell. */
export interface Variant {
  id: string;
  productId: string;
  color: string;
  bin: string;
  stock: number;
}
export interface Vendor extends Address {
  id: string;
  name: string;
  contact: string;
  terms: string;
  leadDays: number;
}
export interface PurchaseOrder {
  id: string;
  vendorId: string;
  lines: { sku: string; quantity: number; cost: number }[];
  placed: When;
  expected: When;
  received: boolean;
}

const dice = seeded('ecommerce products');
const contacts = people(dice, 5);
export const VENDORS = [
  'Kilnworth Ceramics',
  'Tarn Metalworks',
  'Loomfield Textiles',
  'Wick & Ember',
  'Deckle Paper Co.',
].map((name, index): Vendor => ({
  ...address(dice),
  id: `V-${index + 1}`,
  name,
  contact: nth(contacts, index).name,
  terms: dice.pick(['Net 30', 'Net 45', '2/10 net 30']),
  leadDays: dice.between(9, 28),
}));

const CATALOG: [name: string, shape: Shape, vendor: number, price: number][] = [
  ['Stoneware Mug', 'Mug', 1, 24],
  ['Trail Bottle', 'Bottle', 2, 36],
  ['Waxed Canvas Tote', 'Tote', 3, 68],
  ['Merino Throw', 'Blanket', 3, 148],
  ['Cedar Soy Candle', 'Candle', 4, 28],
  ['Arc Table Lamp', 'Lamp', 2, 129],
  ['Heavyweight Tee', 'Shirt', 3, 38],
  ['Field Notebook', 'Notebook', 5, 16],
  ['Ridge Planter', 'Planter', 1, 42],
  ['Corduroy Cap', 'Cap', 3, 32],
  ['Enamel Camp Mug', 'Mug', 2, 19],
  ['Fig Travel Candle', 'Candle', 4, 18],
  ['Linen Weekly Planner', 'Notebook', 5, 29],
  ['Market Tote', 'Tote', 3, 34],
  ['Glazed Herb Pot', 'Planter', 1, 26],
];
const SEEDED_PRODUCTS = CATALOG.map(([name, shape, vendor, price], index): Product => ({
  id: `P-${101 + index}`,
  name,
  shape,
  vendorId: `V-${vendor}`,
  price,
  cost: toCents(price * dice.amount(0.32, 0.48)),
}));
export const SEEDED_VARIANTS = SEEDED_PRODUCTS.flatMap(({ id }, place) =>
  times(3, (turn): Variant => {
    const index = place * 3 + turn;
    return {
      id: `FH-${2001 + index}`,
      productId: id,
      color: nth(Object.keys(COLORS), place + turn * 2),
      bin: `${'ABCD'[(place * 3) % 4]}-${String(place + 1).padStart(2, '0')}-${turn + 1}`,
      stock: index % 7 === 4 ? dice.between(0, 7) : dice.between(14, 96),
    };
  }),
);
export const products = collection('ecommerce.products', SEEDED_PRODUCTS);
export const variants = collection('ecommerce.variants', SEEDED_VARIANTS);

export const seededProductOf = ({ productId }: Variant): Product =>
  SEEDED_PRODUCTS.find(({ id }) => id === productId) as Product;

/** A SKU with its product. Neither is ever deleted. */
export function itemOf(sku: string): Product & Variant {
  const variant = variants.find(sku) as Variant;
  return { ...(products.find(variant.productId) as Product), ...variant };
}
export const itemName = (sku: string): string => `${itemOf(sku).name}, ${itemOf(sku).color}`;
export const addStock = (sku: string, quantity: number): void =>
  variants.update(sku, { stock: itemOf(sku).stock + quantity });

export const purchaseOrders = collection(
  'ecommerce.purchaseOrders',
  times(20, (index): PurchaseOrder => {
    const vendor = nth(VENDORS, index);
    const age = -2 - index * 7;
    return {
      id: `PO-${340 - index}`,
      vendorId: vendor.id,
      placed: day(age),
      expected: day(age + vendor.leadDays),
      received: age + vendor.leadDays < 0,
      lines: dice
        .some(
          SEEDED_VARIANTS.filter((each) => seededProductOf(each).vendorId === vendor.id),
          2,
        )
        .map((each) => ({
          sku: each.id,
          quantity: 12 * dice.between(2, 8),
          cost: seededProductOf(each).cost,
        })),
    };
  }),
);
