import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { monthName, monthStart } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { Chart } from '../../../kit/views/chart';
import { hcps, products, type Product } from '../data/customers';
import { useInTerritory } from '../data/scope';
import { Masthead, State } from '../parts/page';
import { SignedButton } from '../parts/signed';

function Monograph({ product }: { product: Product }): ReactNode {
  const { id, name, version, indication, warning } = product;
  const writers = useInTerritory(hcps.use()).filter(({ brand }) => brand === name);
  const scripts = times(6, (month) => sum(writers, (hcp) => hcp.scripts[month]));
  return (
    <article className="panel grid grid-cols-1 gap-x-5 gap-y-3 p-4 sm:grid-cols-[3fr_2fr]">
      <div className="col-span-full flex flex-wrap items-start justify-between gap-2 border-b pb-2">
        <div className="flex-1 basis-56">
          <h2 className="text-xl font-semibold">
            {name} <span className="text-base font-light">({product.generic})</span>
          </h2>
          <p className="text-soft">
            {product.form} · Rx only · {id} v{version}.0 <State of="Effective" />
          </p>
        </div>
        <SignedButton
          label="Revise label"
          about={`of ${name}`}
          title={`Label of ${name}`}
          record={`Label ${id}`}
          initial={{ indication, warning }}
          fields={[
            { name: 'indication', label: 'Indication', type: 'long' },
            { name: 'warning', label: 'Warnings', type: 'long' },
          ]}
          onSign={(values) => products.update(id, { ...values, version: version + 1 })}
        />
      </div>
      <div className="grid min-w-0 content-start gap-1 wrap-anywhere">
        <h3 className="caption">Indications and usage</h3>
        <p>{indication}</p>
        <div className="mt-2 border-2 border-ink p-2">
          <h3 className="caption">Warnings and precautions</h3>
          <p className="font-medium">{warning}</p>
        </div>
        <p className="mt-2 text-soft">
          {product.specialty} · WAC {wholeMoney(product.price)} for 30 days
        </p>
      </div>
      <div className="min-w-0">
        <h3 className="caption">TRx from {count(writers.length, 'prescriber')}</h3>
        <Chart
          label={`${name} prescriptions`}
          className="h-32"
          labels={times(6, (month) => monthName(monthStart(month - 6)))}
          series={[{ name: 'TRx', values: scripts }]}
        />
      </div>
    </article>
  );
}

export default function Products(): ReactNode {
  return (
    <>
      <Masthead note="Approved labeling and demand" />
      <div className="grid grid-cols-1 gap-3 xl:grid-cols-2">
        {products.use().map((product) => (
          <Monograph key={product.id} product={product} />
        ))}
      </div>
    </>
  );
}
