import type { ReactNode } from 'react';
import { date, numericDate } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { clients, type Client } from '../data/clients';
import { firmSettings, initialsOf } from '../data/firm';
import { owedOn, paidOn, payInvoice, standingOf, type Invoice } from '../data/invoices';
import { matterOf } from '../data/matters';
import { amountOf, feesIn, tenths, type TimeEntry } from '../data/time';
import { balanceOf, trustItems } from '../data/trust';
import { Letterhead } from './letterhead';
import { Leaders } from './page';

const column = columnsOf<TimeEntry>();
const COLUMNS = [
  column.date('Date', 'date', numericDate),
  column.text('By', ({ person }) => initialsOf(person)),
  column.prose('Services rendered', 'narrative'),
  column.sum('Hours', 'hours', tenths),
  column.number('Rate', 'rate', money),
  column.sum('Amount', amountOf, money),
];

function TakePayment({
  invoice,
  from,
  label,
  most,
}: {
  invoice: Invoice;
  from: string;
  label: string;
  most: number;
}): ReactNode {
  return (
    <FormButton
      label={label}
      tone={from === 'Trust' ? 'primary' : 'plain'}
      title={`${label}: ${invoice.id}`}
      submit="Apply payment"
      disabled={owedOn(invoice) === 0}
      initial={{ amount: most }}
      fields={[{ name: 'amount', label: 'Amount to apply', type: 'number', min: 0.01 }]}
      onSubmit={({ amount }) => payInvoice(invoice, toCents(amount), from)}
    />
  );
}

export function InvoicePaper({ invoice }: { invoice: Invoice }): ReactNode {
  const { showRates } = firmSettings.use();
  const matter = matterOf(invoice);
  const client = clients.find(matter.clientId) as Client;
  const held = balanceOf(trustItems.use().filter(({ clientId }) => clientId === client.id));
  return (
    <div className="grid grid-cols-1 gap-3 bg-well p-3 md:px-8 md:pb-6">
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <p className="me-auto">
          Held in trust for this client: <b>{money(held)}</b>
        </p>
        <TakePayment invoice={invoice} from="Check" label="Record check" most={owedOn(invoice)} />
        <TakePayment
          invoice={invoice}
          from="Trust"
          label="Pay from trust"
          most={Math.min(held, owedOn(invoice))}
        />
      </div>
      <article
        aria-label={`Invoice ${invoice.id}`}
        className="paper grid grid-cols-1 gap-4 p-4 md:px-10 md:py-7"
      >
        <Letterhead />
        <div className="flex flex-wrap items-center justify-between gap-4">
          <p>
            {client.name}
            <br />
            {client.street}
            <br />
            {client.city}, {client.state} {client.zip}
          </p>
          {standingOf(invoice) !== 'Open' && (
            <p className="-rotate-6 border-4 border-double border-accent px-3 text-xl font-bold tracking-widest text-accent uppercase">
              {standingOf(invoice)}
            </p>
          )}
          <div className="text-end">
            <h2 className="text-lg font-semibold">Invoice {invoice.id}</h2>Issued{' '}
            {date(invoice.issued)}
            <br />
            Due {date(invoice.due)}
          </div>
        </div>
        <p>
          <b>Re:</b> {matter.name}, No. {matter.caseNumber}
        </p>
        <div className="text-[13px] [--cell:3px_6px]">
          <Table
            name="Services"
            rows={invoice.lines}
            pageSize={invoice.lines.length}
            columns={COLUMNS.filter(({ title }) => showRates || title !== 'Rate')}
          />
        </div>
        <div className="ms-auto w-80 max-w-full">
          <Leaders
            of={{
              'Professional fees': feesIn(invoice.lines),
              'Courtesy reduction': -invoice.writeDown,
              'Payments received': -paidOn(invoice),
              'Balance due': owedOn(invoice),
            }}
          />
        </div>
      </article>
    </div>
  );
}
