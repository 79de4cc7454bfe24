import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { seeded, times } from '../../../kit/data/seeded';
import { useCompany } from '../../../kit/state/company';
import { buyerOf } from '../data/customers';
import { keptLines, unitsIn, type Order } from '../data/orders';
import { STORE_NAME, storeSettings } from '../data/store';

function barsOf(tracking: string): string {
  const dice = seeded(tracking);
  return times(50, (index) => `M${index * 4} 0h${dice.between(1, 3)}v40H${index * 4}z`).join('');
}

/** A 4 by 6 inch label. Until the order is packed, it has no barcode. */
export function ShippingLabel({ order }: { order: Order }): ReactNode {
  const [settings, company, buyer, { shipment }] = [
    storeSettings.use(),
    useCompany(),
    buyerOf(order),
    order,
  ];
  const carrier = shipment?.carrier ?? settings.carrier;
  return (
    <figure
      aria-label="Shipping label"
      className="mx-auto w-full max-w-76 divide-y-2 divide-black border-2 border-black bg-white text-xs text-black uppercase wrap-anywhere outline-8 outline-white *:px-3 *:py-2"
    >
      <div className="flex items-center justify-between">
        <b className="text-6xl leading-none font-black">{carrier.split(' ').at(-1)?.[0]}</b>
        <p className="border border-black px-2 py-1 text-center">
          Postage {shipment ? 'paid' : 'due'}
          <br />
          {count(unitsIn(keptLines(order)), 'item')}
        </p>
      </div>
      <p className="text-center text-base font-extrabold tracking-wide">{carrier}</p>
      <div>
        <p className="text-[10px] leading-tight">
          {company ?? STORE_NAME}
          <br />
          {settings.street}
          <br />
          {settings.city}
        </p>
        <p className="my-6 ms-5 text-sm">
          <span className="text-[10px]">Ship to</span>
          <br />
          <b>
            {buyer.name}
            <br />
            {buyer.street}
            <br />
            {buyer.city} {buyer.state} {buyer.zip}
          </b>
        </p>
      </div>
      <div className="text-center font-bold">
        Tracking number
        {shipment ? (
          <>
            <svg
              aria-hidden
              viewBox="0 0 200 40"
              preserveAspectRatio="none"
              className="my-1 h-18 w-full"
            >
              <path d={barsOf(shipment.tracking)} />
            </svg>
            {shipment.tracking.replace(/.{4}/g, '$& ')}
          </>
        ) : (
          <p className="my-1 grid h-22 place-items-center border border-dashed border-black font-normal">
            Assigned when packed
          </p>
        )}
      </div>
      <p className="flex justify-between gap-3 text-[10px]">
        <span className="shrink-0">Order #{order.id}</span>
        <span>{shipment?.box}</span>
      </p>
    </figure>
  );
}
