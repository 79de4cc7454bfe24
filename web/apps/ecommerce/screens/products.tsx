import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { money, toCents, whole } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListFilters, ListSearch } from '../../../kit/views/list-tools';
import {
  COLORS,
  SHAPES,
  VENDORS,
  products,
  variants,
  type Product,
  type Shape,
  type Variant,
} from '../data/products';
import { useWork } from '../data/work';
import { TitleBar } from '../parts/page';
import { pathTo, useOpen, useOpenId } from '../parts/paths';
import { ProductSheet } from '../parts/product-sheet';
import { Thumbnail } from '../parts/thumbnail';

const column = columnsOf<Product>();
const vendorOf = ({ vendorId }: Product): string =>
  VENDORS.find(({ id }) => id === vendorId)?.name ?? '';
const variantsOf = ({ id }: Product): Variant[] =>
  variants.all().filter(({ productId }) => productId === id);
const stockOf = (product: Product): number => sum(variantsOf(product), ({ stock }) => stock);

function AddProduct(): ReactNode {
  return (
    <FormButton
      label="Add product"
      tone="primary"
      title="New product"
      initial={{
        name: '',
        shape: 'Mug' as Shape,
        vendorId: 'V-1',
        color: 'Sage',
        price: 0,
        stock: 0,
        bin: 'E-01-1',
      }}
      fields={[
        { name: 'name', label: 'Title' },
        { name: 'shape', label: 'Product type', options: SHAPES },
        {
          name: 'vendorId',
          label: 'Supplied by',
          options: VENDORS.map(({ id, name }) => [id, name] as const),
        },
        { name: 'color', label: 'Color', options: Object.keys(COLORS) },
        { name: 'price', label: 'Price', type: 'number', min: 0.01, max: 100_000 },
        { name: 'stock', label: 'Quantity', type: 'number', whole: true, max: 100_000 },
      ]}
      onSubmit={({ color, stock, bin, ...product }) =>
        void variants.add({
          productId: products.add({ ...product, price: toCents(product.price), cost: 0 }).id,
          color,
          stock,
          bin,
        })
      }
    />
  );
}

export default function Products(): ReactNode {
  const [{ low }, open, navigate] = [useWork(), useOpen(), useNavigate()];
  const isLow = ({ id }: Product): boolean => low.some(({ productId }) => productId === id);
  const list = useList('Products', products.use(), {
    columns: [
      column.text('Product', 'name'),
      column.text('Vendor', vendorOf),
      column.number('Price', 'price', money),
      column.number('Stock', stockOf),
    ],
    filters: {
      Vendor: vendorOf,
      Stock: (product) => (isLow(product) ? 'Running low' : 'Well stocked'),
    },
  });
  const opened = products.find(useOpenId());
  return (
    <>
      <TitleBar title="Products">
        <ListSearch list={list} />
        <ListFilters list={list} />
        <ExportButton list={list} />
        <AddProduct />
      </TitleBar>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-4">
        {list.rows.map((product) => (
          <li key={product.id} className="panel relative overflow-hidden">
            <Thumbnail sku={nth(variantsOf(product), 0).id} className="h-31 w-full" />
            {isLow(product) && (
              <span className="absolute top-2 left-2">
                <Badge tone="caution">Low stock</Badge>
              </span>
            )}
            <div className="p-3">
              <p className="flex justify-between gap-2">
                <button
                  type="button"
                  className="link truncate after:absolute after:inset-0"
                  onClick={() => open('products', product.id)}
                >
                  {product.name}
                </button>
                {money(product.price)}
              </p>
              <p className="text-xs text-soft">{vendorOf(product)}</p>
              <p className="mt-1.5 flex items-center gap-1 text-xs">
                {variantsOf(product).map(({ id, color }) => (
                  <span
                    key={id}
                    title={color}
                    className="size-3.5 rounded-full"
                    style={{ background: COLORS[color] }}
                  />
                ))}
                <span className="ms-auto">{whole(stockOf(product))} in stock</span>
              </p>
            </div>
          </li>
        ))}
      </ul>
      {list.rows.length === 0 && <p className="empty">No product matches.</p>}
      {opened && (
        <ProductSheet product={opened} onClose={() => void navigate(pathTo('products'))} />
      )}
    </>
  );
}
