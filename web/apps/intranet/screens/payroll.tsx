import type { ReactNode } from 'react';
import { date } from '../../../kit/data/dates';
import { money, wholeMoney } from '../../../kit/data/numbers';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { Form } from '../../../kit/views/form';
import { Facts } from '../../../kit/views/record';
import { Donut } from '../../../kit/views/small-charts';
import {
  BASE_PAY,
  HIGHEST_RATE,
  MATCHED_RATE,
  linesAt,
  netOf,
  payslip,
  recentPayslips,
  retirementRate,
  totalOf,
} from '../data/pay';
import { ME } from '../data/people';
import { Page, Rubric, SideChoice } from '../parts/page';
import { Statement } from '../parts/statement';

function Forecast({ rate }: { rate: number }): ReactNode {
  if (rate < 0 || rate > HIGHEST_RATE) return null;
  return (
    <Facts
      layout="rows"
      className="[&_dd]:text-end [&_dd]:font-semibold [&>div]:grid-cols-2!"
      of={{
        'Company match': money((BASE_PAY * Math.min(rate, MATCHED_RATE)) / 100),
        'Next take-home': money(netOf(linesAt(rate))),
      }}
    />
  );
}

export default function Payroll(): ReactNode {
  const rate = retirementRate.use();
  const [back, setBack] = useView('statement', 0);
  const slip = payslip(back, rate);
  return (
    <Page kicker="Paid twice a month" title="Payslips">
      <div className="grid grid-cols-1 items-start gap-7 lg:grid-cols-[15rem_minmax(0,1fr)_21rem] print:block">
        <Rubric title="Pay dates" className="gap-0! *:first:mb-2 max-lg:order-last print:hidden">
          {recentPayslips(rate).map(({ paid, lines }, index) => (
            <SideChoice
              key={paid}
              label={date(paid)}
              aside={money(netOf(lines))}
              chosen={index === back}
              onChoose={() => setBack(index)}
            />
          ))}
        </Rubric>
        <div className="grid grid-cols-1 gap-4">
          <Statement slip={slip} />
          <SensitiveRecord
            record={{
              title: 'Pay details',
              fileName: `payslip-${slip.paid}.csv`,
              fields: [
                { label: 'Employee', value: ME.name },
                { label: 'Pay date', value: date(slip.paid) },
                { label: 'Net pay', value: money(netOf(slip.lines)) },
                {
                  label: 'Annual salary',
                  value: wholeMoney(ME.salary),
                  secret: true,
                  kind: 'salary',
                },
                {
                  label: 'Social Security number',
                  value: ME.ssn,
                  secret: true,
                  kind: 'nationalId',
                },
                { label: 'Bank account (IBAN)', value: ME.iban, secret: true, kind: 'iban' },
              ],
            }}
          />
        </div>
        <div className="grid grid-cols-1 gap-6 print:hidden">
          <Rubric title="Your 401(k)">
            <Form
              title="Retirement contribution"
              submit="Change contribution"
              initial={{ rate }}
              fields={[
                {
                  name: 'rate',
                  label: 'Percent of salary',
                  type: 'number',
                  whole: true,
                  max: HIGHEST_RATE,
                  hint: `We match up to ${MATCHED_RATE}%. A change applies from your next payslip.`,
                },
              ]}
              onSubmit={(values) => {
                retirementRate.set(values.rate);
                setBack(0);
              }}
            >
              {(values) => <Forecast rate={values.rate} />}
            </Form>
          </Rubric>
          <Rubric title="Where your pay goes">
            <Donut
              label="Where your pay goes"
              format={wholeMoney}
              totals={[
                { label: 'Take-home', value: netOf(slip.lines) },
                { label: 'Taxes', value: totalOf(slip.lines, 'Taxes') },
                { label: 'Deductions', value: totalOf(slip.lines, 'Deductions') },
              ]}
            />
          </Rubric>
        </div>
      </div>
    </Page>
  );
}
