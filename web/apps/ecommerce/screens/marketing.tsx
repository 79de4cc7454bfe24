import clsx from 'clsx';
import { group, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { now } from '../../../kit/data/dates';
import { compactMoney, money, percent, share, wholeMoney } from '../../../kit/data/numbers';
import { Switch } from '../../../kit/ui/switch';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { Donut } from '../../../kit/views/small-charts';
import { customers } from '../data/customers';
import { campaigns, discounts, type Campaign } from '../data/marketing';
import { netOf, orders, priceOf, type Order } from '../data/orders';
import { TitleBar } from '../parts/page';

const column = columnsOf<Campaign>();

export default function Marketing(): ReactNode {
  const [codes, running] = [discounts.use(), campaigns.use()];
  const byCode = group(orders.use(), ({ code }) => code);
  const usesOf = ({ code }: { code: string }): Order[] => byCode.get(code) ?? [];
  const ordersOf = (campaign: Campaign): Order[] =>
    usesOf(campaign).filter(({ placed }) => placed >= campaign.started);
  const salesOf = (campaign: Campaign): number => sum(ordersOf(campaign), netOf);
  const subscribers = customers.use().filter(({ subscribed }) => subscribed).length;
  return (
    <>
      <TitleBar title="Marketing">
        <FormButton
          label="Create campaign"
          title="New email campaign"
          submit="Launch"
          initial={{ name: '', code: '', spend: 100 }}
          fields={[
            {
              name: 'name',
              label: 'Campaign name',
              hint: `It reaches ${count(subscribers, 'subscriber')}.`,
            },
            {
              name: 'code',
              label: 'Offer',
              options: codes.filter(({ active }) => active).map(({ code }) => code),
            },
            { name: 'spend', label: 'Budget', type: 'number', max: 1_000_000 },
          ]}
          onSubmit={(values) =>
            void campaigns.add({ ...values, medium: 'Email', reach: subscribers, started: now() })
          }
        />
        <FormButton
          label="Create discount"
          tone="primary"
          title="New discount"
          initial={{ code: '', off: 10, summary: '' }}
          fields={[
            { name: 'code', label: 'Discount code' },
            { name: 'off', label: 'Percent off', type: 'number', whole: true, min: 1, max: 90 },
            { name: 'summary', label: 'Who it is for', optional: true },
          ]}
          onSubmit={({ code: typed, off, summary }) => {
            const code = typed.toUpperCase();
            if (!/^[A-Z\d]{3,16}$/.test(code)) return 'A code needs 3 to 16 letters or digits.';
            return codes.some((each) => each.code === code)
              ? `${code} already exists.`
              : void discounts.add({ code, rate: off / 100, summary, active: true });
          }}
        />
      </TitleBar>
      <ul
        aria-label="Discounts"
        className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4"
      >
        {codes.map((each) => (
          <li key={each.id} className="panel flex flex-col justify-between">
            <div className="flex items-start justify-between gap-2 p-4">
              <p className="min-w-0 wrap-anywhere text-soft">
                <b className="block text-2xl text-ink">{percent(each.rate)} off</b>
                {each.summary}
              </p>
              <Switch
                aria-label={`${each.code} is active`}
                checked={each.active}
                onCheckedChange={(active) => discounts.update(each.id, { active })}
              />
            </div>
            <p className="flex justify-between border-t-2 border-dashed px-4 py-2.5">
              <b className={clsx('font-mono tracking-wider', !each.active && 'line-through')}>
                {each.code}
              </b>
              <span className="text-soft">{count(usesOf(each).length, 'use')}</span>
            </p>
          </li>
        ))}
      </ul>
      <Panel flush title="Campaigns">
        <Table
          name="Campaigns"
          rows={running}
          columns={[
            column.prose('Campaign', 'name'),
            column.text('Channel', 'medium'),
            column.text('Code', 'code'),
            column.date('Started', 'started'),
            column.number('Reach', 'reach'),
            column.number('Orders', (each) => ordersOf(each).length),
            column.number('Spend', 'spend', money),
            column.number('Sales', salesOf, money),
            column.number(
              'Return on spend',
              (each) => share(salesOf(each), each.spend),
              (value) => `${value.toFixed(1)}×`,
            ),
          ]}
        />
      </Panel>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Panel title="Sales against spend">
          <Chart
            label="Sales against spend"
            className="h-36"
            format={compactMoney}
            labels={running.map(({ code }) => code)}
            series={[
              { name: 'Sales', values: running.map(salesOf) },
              { name: 'Spend', values: running.map(({ spend }) => spend) },
            ]}
          />
        </Panel>
        <Panel title="Discounts given">
          <Donut
            label="Discounts given"
            format={wholeMoney}
            totals={codes.map((each) => ({
              label: each.code,
              value: sum(usesOf(each), (order) => priceOf(order).discount),
            }))}
          />
        </Panel>
      </div>
    </>
  );
}
