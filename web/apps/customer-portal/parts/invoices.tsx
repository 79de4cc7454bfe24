import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../../src/core/csv';
import { date, day, monthYear } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { saveFile } from '../../../kit/save-file';
import { useOwnValue } from '../../../kit/sensitive/own-values';
import { useCompany } from '../../../kit/state/company';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { FormButton } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { ADDRESS, CARD, CUSTOMER, TAX_ID } from '../data/account';
import { chargesFor, invoices, totalFor, type Invoice } from '../data/billing';
import { CHOICE, Page } from './page';
import { usePlace } from './place';

function download({ id, ago, month }: Invoice): void {
  const rows = [
    ['Invoice', id, monthYear(month)],
    ...chargesFor(ago).map(({ name, detail, amount }) => [name, detail, amount]),
    ['Total', 'USD', totalFor(ago)],
  ];
  saveFile(`${id}.csv`, toCsv(rows), 'text/csv');
}

function PayButton({ invoice: { id, ago } }: { invoice: Invoice }): ReactNode {
  const ending = useOwnValue()('card', CARD).slice(-4);
  return (
    <FormButton
      label="Pay now"
      tone="primary"
      title={`Pay ${id}`}
      submit="Confirm payment"
      initial={{ agreed: false }}
      fields={[
        {
          name: 'agreed',
          type: 'checkbox',
          label: `Charge ${money(totalFor(ago))} to the card ending in ${ending}`,
        },
      ]}
      onSubmit={({ agreed }) =>
        agreed ? invoices.update(id, { paid: day() }) : 'Check the box to authorize the charge.'
      }
    />
  );
}

function InvoiceDocument({ invoice }: { invoice: Invoice }): ReactNode {
  const { id, ago, month, issued, due, paid } = invoice;
  const company = useCompany() ?? CUSTOMER;
  return (
    <article className="panel grid grid-cols-1 gap-5 p-5 sm:p-8">
      <div className="flex flex-wrap items-center gap-2">
        <div className="me-auto">
          <h2 className="text-2xl font-extrabold">Invoice {id}</h2>
          <p className="text-soft">Relaywise, Inc. · 88 Foundry St, Austin, TX 78701</p>
        </div>
        <Button onClick={() => download(invoice)}>
          <Download /> Download
        </Button>
        {!paid && <PayButton invoice={invoice} />}
      </div>
      <div className="grid grid-cols-1 gap-4 rounded-xl bg-well p-4 sm:grid-cols-2">
        <p>
          <span className="block text-soft">Billed to</span>
          <strong className="block">{company}</strong>
          {ADDRESS}
          <br />
          Tax number {TAX_ID}
        </p>
        <Facts
          layout="rows"
          className="gap-0!"
          of={{
            Period: monthYear(month),
            Issued: date(issued),
            Due: date(due),
            Payment: paid ? `Paid on ${date(paid)}` : 'Not yet paid',
          }}
        />
      </div>
      <table
        aria-label="Charges"
        className="w-full tabular-nums [&_:is(td,th)]:py-2.5 [&_:is(td,th)]:text-start [&_tr>:last-child]:text-end"
      >
        <thead className="text-[13px] text-soft">
          <tr>
            <th>Item</th>
            <th>Details</th>
            <th>Amount</th>
          </tr>
        </thead>
        <tbody>
          {chargesFor(ago).map(({ name, detail, amount }) => (
            <tr key={name} className="border-t">
              <td className="font-bold">{name}</td>
              <td className="text-soft">{detail}</td>
              <td>{money(amount)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot className="border-t-2 border-ink text-xl font-extrabold">
          <tr>
            <td colSpan={2}>Total</td>
            <td>{money(totalFor(ago))}</td>
          </tr>
        </tfoot>
      </table>
    </article>
  );
}

export function Invoices(): ReactNode {
  const [{ item }, go] = usePlace();
  const all = invoices.use();
  const open = all.find(({ id }) => id === item) ?? all[0];
  return (
    <Page
      title="Your invoices"
      about="Issued on the first of each month, from what you sent in the month before."
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)]">
        <div className="panel print:hidden">
          {all.map(({ id, ago, month, paid }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === open?.id}
              className={CHOICE}
              onClick={() => go('Invoices', id)}
            >
              <span className="flex-1">
                <strong className="block">{monthYear(month)}</strong>
                <span className="text-[13px] text-soft">{id}</span>
              </span>
              <span className="font-bold tabular-nums">{money(totalFor(ago))}</span>
              <Badge tone={paid ? 'safe' : 'caution'}>{paid ? 'Paid' : 'Due'}</Badge>
            </button>
          ))}
        </div>
        {open && <InvoiceDocument invoice={open} />}
      </div>
    </Page>
  );
}
