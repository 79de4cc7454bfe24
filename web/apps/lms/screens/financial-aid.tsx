import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { wholeMoney } from '../../../kit/data/numbers';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Facts, Panel, Stat } from '../../../kit/views/record';
import { Donut } from '../../../kit/views/small-charts';
import { BILLED, COSTS, COST_OF_ATTENDANCE, changeAward, useAwards, type Award } from '../data/aid';
import { students, type Student } from '../data/students';
import { TERM, termName } from '../data/university';
import { Letterhead } from '../parts/letterhead';
import { Heading, StudentChoice, WithSidebar } from '../parts/page';
import { useStudent } from '../parts/place';

const column = columnsOf<Award>();
const amountOf = (awards: Award[]): number => sum(awards, ({ amount }) => amount);

function Letter({ student, awards }: { student: Student; awards: Award[] }): ReactNode {
  return (
    <article className="paper grid grid-cols-1 gap-3 p-4 [--cell:6px_10px] [--control-height:26px] sm:px-8 sm:py-5">
      <Letterhead office="Office of Financial Aid" title="Offer of Financial Aid" />
      <p>Dear {student.name},</p>
      <p>
        We are pleased to offer you the aid below for {TERM} and {termName(1)}. Gift aid is never
        repaid. Loans are repaid with interest, and work-study comes as wages. You may accept or
        decline each award.
      </p>
      <Table
        name="Awards"
        rows={awards}
        columns={[
          column.text('Award', 'fund'),
          column.text('Type', 'kind'),
          column.sum(TERM, ({ amount }) => Math.ceil(amount / 2), wholeMoney),
          column.sum(termName(1), ({ amount }) => Math.floor(amount / 2), wholeMoney),
          column.sum('Year', 'amount', wholeMoney),
          column.actions(
            ({ fund, answer }) => (
              <Choice
                label={`Answer to ${fund}`}
                value={answer}
                options={['Offered', 'Accepted', 'Declined']}
                onChange={(next) => changeAward(student, fund, { answer: next })}
              />
            ),
            'Answer',
          ),
        ]}
      />
    </article>
  );
}

export default function FinancialAid(): ReactNode {
  const everyone = students.use();
  const student = useStudent(everyone);
  const awards = useAwards(student);
  const accepted = awards.filter(({ answer }) => answer === 'Accepted');
  // Wages go to the student, and never to the bill.
  const owed =
    sum(Object.values(BILLED)) - amountOf(accepted.filter(({ kind }) => kind !== 'Work'));
  return (
    <WithSidebar
      side={
        <>
          <Heading title="Financial Aid" />
          <div className="grid gap-2">
            <StudentChoice student={student} among={everyone} />
            <FormButton
              label="Revise an Award"
              tone="primary"
              title={`Revise the offer to ${student.name}`}
              initial={{ fund: '', amount: 0 }}
              fields={[
                { name: 'fund', label: 'Fund', options: awards.map(({ fund }) => fund) },
                {
                  name: 'amount',
                  label: 'Amount for the year',
                  type: 'number',
                  min: 1,
                  whole: true,
                },
              ]}
              onSubmit={({ fund, amount }) => {
                const over =
                  amountOf(awards.filter((each) => each.fund !== fund)) +
                  amount -
                  COST_OF_ATTENDANCE;
                return over > 0
                  ? `That is ${wholeMoney(over)} over the cost of attendance.`
                  : changeAward(student, fund, { amount });
              }}
            />
          </div>
          <Stat
            label={owed < 0 ? 'Refund due' : 'Left to pay'}
            value={wholeMoney(Math.abs(owed))}
            note="Tuition and housing, less accepted aid"
          />
          <Panel title="Cost of Attendance">
            <Facts
              layout="rows"
              className="*:grid-cols-[1fr_auto]!"
              of={{
                ...Object.fromEntries(
                  Object.entries(COSTS).map(([label, cost]) => [label, wholeMoney(cost)]),
                ),
                Total: <strong>{wholeMoney(COST_OF_ATTENDANCE)}</strong>,
              }}
            />
          </Panel>
          <Donut
            label="How the cost is met"
            format={wholeMoney}
            totals={[
              {
                label: 'Gift aid',
                value: amountOf(accepted.filter(({ kind }) => kind === 'Gift aid')),
              },
              {
                label: 'Loans and work',
                value: amountOf(accepted.filter(({ kind }) => kind !== 'Gift aid')),
              },
              { label: 'Student and family', value: COST_OF_ATTENDANCE - amountOf(accepted) },
            ]}
          />
        </>
      }
    >
      <Letter student={student} awards={awards} />
      <SensitiveRecord
        record={{
          title: 'Aid and refund account',
          fileName: `aid-${student.id}.csv`,
          fields: [
            { label: 'Account holder', value: student.name },
            {
              label: 'Social Security number',
              value: student.ssn,
              kind: 'nationalId',
              secret: true,
            },
            { label: 'Aid accepted', value: wholeMoney(amountOf(accepted)) },
            { label: 'Routing number', value: student.routing, secret: true },
            { label: 'Refund IBAN', value: student.iban, kind: 'iban', secret: true },
          ],
        }}
      />
    </WithSidebar>
  );
}
