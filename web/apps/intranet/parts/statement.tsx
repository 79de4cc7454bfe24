import type { ReactNode } from 'react';
import { date, monthDay } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { Brand } from '../../../kit/views/brand';
import { SECTIONS, netOf, totalOf, type Payslip } from '../data/pay';
import { COMPANY, ME } from '../data/people';

const TOTALS = { Earnings: 'Gross pay', Taxes: 'Total taxes', Deductions: 'Total deductions' };

function Row({
  name,
  basis,
  amounts,
  className,
}: {
  name: string;
  basis?: string;
  amounts: number[];
  className?: string;
}): ReactNode {
  return (
    <tr className={className}>
      <th scope="row" className="text-start [font-weight:inherit]">
        {name}
      </th>
      <td className="text-soft">{basis}</td>
      {amounts.map((amount, index) => (
        <td key={index} className="text-end">
          {money(amount)}
        </td>
      ))}
    </tr>
  );
}

export function Statement({
  slip: { from, to, paid, upcoming, lines },
}: {
  slip: Payslip;
}): ReactNode {
  const columns = [lines, lines.map((line) => ({ ...line, amount: line.yearToDate }))];
  return (
    <article className="@container border bg-card px-4 py-5 shadow-md sm:px-8">
      <div className="flex justify-between gap-3 @max-xl:flex-col">
        <div>
          <Brand fallback={COMPANY} className="serif text-xl font-semibold" />
          <p className="text-[13px] text-soft">
            {ME.name} · {ME.id} · {ME.title}
          </p>
        </div>
        <div className="@xl:text-end">
          <h2 className="kicker pt-2">Earnings statement{upcoming && ' (preview)'}</h2>
          <p className="pt-1 text-[13px] text-soft">
            {monthDay(from)} to {monthDay(to)} · Pay date {date(paid)}
          </p>
        </div>
      </div>
      <table
        aria-label="Earnings statement"
        className="w-full text-[13px] tabular-nums [&_:is(td,th)]:px-1 [&_tr]:h-6.5"
      >
        {SECTIONS.map((section) => (
          <tbody key={section}>
            <tr className="kicker h-9! border-b border-ink align-bottom">
              <th scope="col" colSpan={2} className="text-start">
                {section}
              </th>
              <th scope="col" className="text-end">
                Current
              </th>
              <th scope="col" className="text-end">
                Year to date
              </th>
            </tr>
            {lines
              .filter((line) => line.section === section)
              .map(({ name, basis, amount, yearToDate }) => (
                <Row key={name} name={name} basis={basis} amounts={[amount, yearToDate]} />
              ))}
            <Row
              name={TOTALS[section]}
              amounts={columns.map((each) => totalOf(each, section))}
              className="border-t font-bold"
            />
          </tbody>
        ))}
        <tfoot>
          <Row
            name="Net pay"
            amounts={columns.map(netOf)}
            className="serif h-11! border-t-3 border-double border-ink bg-well font-bold sm:text-lg"
          />
        </tfoot>
      </table>
    </article>
  );
}
