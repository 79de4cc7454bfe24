import { group, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch, Pager } from '../../../kit/views/list-tools';
import { Tabs } from '../../../kit/views/record';
import { firmSettings } from '../data/firm';
import {
  billedOn,
  invoices,
  owedOn,
  standingOf,
  useUnbilled,
  type Invoice,
} from '../data/invoices';
import { matterName, useScoped } from '../data/matters';
import { feesIn, hoursIn, tenths, type TimeEntry } from '../data/time';
import { InvoicePaper } from '../parts/invoice-paper';
import { IndexEntry, Leaders, Masthead } from '../parts/page';

export default function Billing(): ReactNode {
  const [chosen, setChosen] = useView('invoice', '');
  const [tab, setTab] = useView<'Unbilled time' | 'Invoices'>('tab', 'Unbilled time');
  const [bills, { termsDays }] = [useScoped(invoices.use()), firmSettings.use()];
  const unbilled = [...group(useUnbilled(), ({ matterId }) => matterId)].toSorted(([a], [b]) =>
    b.localeCompare(a),
  );
  const column = columnsOf<Invoice>();
  const list = useList('Invoices', bills, {
    columns: [column.text('Invoice', 'id'), column.text('Matter', matterName)],
    pageSize: 9,
    filters: { Standing: standingOf },
  });
  const invoice = bills.find(({ id }) => id === chosen) ?? bills[0];

  function issue(matterId: string, lines: TimeEntry[], writeDown: number): string | void {
    if (writeDown > feesIn(lines))
      return `The reduction cannot pass the fees of ${money(feesIn(lines))}.`;
    setChosen(
      invoices.add({
        matterId,
        issued: day(),
        due: day(termsDays),
        lines: lines.toSorted((a, b) => a.date.localeCompare(b.date)),
        writeDown,
        payments: [],
      }).id,
    );
  }

  return (
    <>
      <Masthead title="Billing">
        <p className="serif text-base">{money(sum(bills, owedOn))} receivable</p>
      </Masthead>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[27rem_minmax(0,1fr)]">
        <div className="print:hidden">
          <Tabs
            label="Billing"
            className="border-b"
            options={['Unbilled time', 'Invoices']}
            value={tab}
            onChange={setTab}
            count={(each) => (each === 'Invoices' ? bills : unbilled).length}
          />
          {tab === 'Invoices' ? (
            <>
              <div className="flex gap-2 border-b py-2">
                <ListSearch list={list} />
                <ListFilters list={list} />
              </div>
              {list.shown.map((each) => (
                <IndexEntry
                  key={each.id}
                  title={matterName(each)}
                  end={money(billedOn(each))}
                  detail={`${each.id} · ${date(each.issued)} · ${standingOf(each)}`}
                  current={each === invoice}
                  onOpen={() => setChosen(each.id)}
                />
              ))}
              <Pager list={list} />
            </>
          ) : (
            <ul aria-label="Unbilled time">
              {unbilled.map(([matterId, lines]) => (
                <li key={matterId} className="flex items-center gap-3 border-b py-2">
                  <p className="min-w-0 flex-1">
                    <span className="serif block truncate text-[14.5px] font-semibold">
                      {matterName({ matterId })}
                    </span>
                    <span className="text-xs text-soft">
                      {matterId} · {tenths(hoursIn(lines))} hours
                    </span>
                  </p>
                  <span className="tabular-nums">{money(feesIn(lines))}</span>
                  <FormButton
                    label="Bill"
                    about={matterId}
                    title={`Bill ${matterId}`}
                    submit="Issue invoice"
                    initial={{ writeDown: 0 }}
                    fields={[
                      {
                        name: 'writeDown',
                        label: 'Reduce fees by',
                        type: 'number',
                        optional: true,
                      },
                    ]}
                    onSubmit={({ writeDown }) => issue(matterId, lines, toCents(writeDown))}
                  >
                    {({ writeDown }) => (
                      <Leaders
                        of={{
                          [`${tenths(hoursIn(lines))} hours on ${matterName({ matterId })}`]:
                            feesIn(lines),
                          Reduction: -writeDown,
                          'To bill': feesIn(lines) - writeDown,
                        }}
                      />
                    )}
                  </FormButton>
                </li>
              ))}
              {unbilled.length === 0 && <li className="empty">All time has been billed.</li>}
            </ul>
          )}
        </div>
        {invoice ? (
          <InvoicePaper invoice={invoice} />
        ) : (
          <p className="empty">This matter has no invoice yet.</p>
        )}
      </div>
    </>
  );
}
