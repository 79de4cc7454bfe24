import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { toCsv } from '../../../../src/core/csv';
import { alignedPercent, compactMoney, share, whole } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { saveFile } from '../../../kit/save-file';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Chart } from '../../../kit/views/chart';
import { FormButton } from '../../../kit/views/form';
import { Choice } from '../../../kit/views/list-tools';
import { Panel, Tabs } from '../../../kit/views/record';
import {
  AGES,
  BASES,
  SEGMENTS,
  chainLadder,
  selections,
  triangleOf,
  type Basis,
  type Projection,
  type Segment,
} from '../data/triangle';
import { Folder } from '../parts/folder';

const STEPS = AGES.map((age, step) => `${age}-${AGES[step + 1] ?? 'Ult'}`);
const factor = (value: number): string => value.toFixed(3);

function Year({
  row: { year, values, known, ultimate, incurred, ibnr, premium },
}: {
  row: Projection;
}): ReactNode {
  return (
    <tr>
      <th scope="row">{year}</th>
      {values.map((value, age) => (
        <td
          key={age}
          data-cell={age >= known ? 'projected' : age === known - 1 ? 'latest' : undefined}
        >
          {whole(value)}
        </td>
      ))}
      <td className="font-bold">{whole(ultimate)}</td>
      <td>{whole(incurred)}</td>
      <td className="font-bold">{whole(ibnr)}</td>
      <td>{alignedPercent(share(ultimate, premium))}</td>
    </tr>
  );
}

export default function Actuarial(): ReactNode {
  const [segment, setSegment] = useView<Segment>('segment', 'Auto liability');
  const [basis, setBasis] = useView<Basis>('basis', 'Paid');
  const [saved, study] = [selections.use(), `${segment}, ${basis.toLowerCase()}`];
  const chosen = saved[study] ?? {};
  const choose = (factors: Record<number, number>): void =>
    selections.set({ ...saved, [study]: factors });
  const { averages, selected, toUltimate, years } = chainLadder(triangleOf(segment), basis, chosen);
  const total = (of: 'ultimate' | 'incurred' | 'ibnr' | 'paid' | 'premium'): number =>
    sum(years, (row) => row[of]);
  function download(): void {
    const rows = years.map(({ year, values, known, ultimate, ibnr }) => [
      year,
      ...values.map((value, age) => (age < known ? value : '')),
      ultimate,
      ibnr,
    ]);
    saveFile(
      'loss-triangle.csv',
      toCsv([['Accident year', ...AGES, 'Ultimate', 'IBNR'], ...rows]),
      'text/csv',
    );
  }
  return (
    <Folder
      title="Loss development"
      info={{
        Study: study,
        Method: 'Chain ladder',
        Valued: `12/31/${nth(years, -1).year}`,
        Ultimate: compactMoney(total('ultimate') * 1000),
        'Case reserves': compactMoney((total('incurred') - total('paid')) * 1000),
        IBNR: compactMoney(total('ibnr') * 1000),
      }}
      actions={
        <>
          <Tabs
            label="Basis"
            options={BASES}
            value={basis}
            onChange={setBasis}
            className="*:py-1"
          />
          <Choice label="Segment" value={segment} options={SEGMENTS} onChange={setSegment} />
          <Button disabled={Object.keys(chosen).length === 0} onClick={() => choose({})}>
            Reset Factors
          </Button>
          <Button onClick={download}>Export</Button>
        </>
      }
    >
      <div className="relative overflow-x-auto">
        <table aria-label="Loss triangle" className="ruled">
          <caption className="pb-1 text-start text-soft">
            Cumulative {basis.toLowerCase()} losses in $000s, by age in months. Italics are
            projected. Click a selected factor to override it.
          </caption>
          <thead>
            <tr>
              {['Accident year', ...AGES, 'Ultimate', 'Reported', 'IBNR', 'Loss ratio'].map(
                (title) => (
                  <th key={title}>{title}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {years.map((row) => (
              <Year key={row.year} row={row} />
            ))}
          </tbody>
          <tbody>
            <tr className="border-t-2 border-soft">
              <th scope="row">Age to age</th>
              {STEPS.map((step) => (
                <th key={step}>{step}</th>
              ))}
              {(['ultimate', 'incurred', 'ibnr'] as const).map((of) => (
                <td key={of} data-cell="latest">
                  {whole(total(of))}
                </td>
              ))}
              <td data-cell="latest">
                {alignedPercent(share(total('ultimate'), total('premium')))}
              </td>
            </tr>
            <tr>
              <th scope="row">Weighted average</th>
              {averages.map((value, step) => (
                <td key={step}>{factor(value)}</td>
              ))}
              <td rowSpan={3} colSpan={4} className="text-center whitespace-normal text-soft">
                Ultimate = latest × factor to ultimate
                <br />
                IBNR = ultimate − reported
              </td>
            </tr>
            <tr>
              <th scope="row">Selected</th>
              {STEPS.map((name, step) => (
                <td
                  key={name}
                  className="p-0.5 [&>.button]:w-full [&>.button]:justify-end [&>.button]:px-1.5"
                >
                  <FormButton
                    label={factor(nth(selected, step))}
                    about={`factor ${name}`}
                    tone={step in chosen ? 'primary' : 'plain'}
                    title={`${study}: ${name} months`}
                    initial={{ value: Number(factor(nth(selected, step))) }}
                    fields={[
                      {
                        name: 'value',
                        label: 'Selected factor',
                        type: 'number',
                        min: 0.5,
                        max: 10,
                        hint: `The weighted average is ${factor(nth(averages, step))}.`,
                      },
                    ]}
                    onSubmit={({ value }) => choose({ ...chosen, [step]: value })}
                  />
                </td>
              ))}
            </tr>
            <tr>
              <th scope="row">To ultimate</th>
              {toUltimate.map((value, step) => (
                <td key={step}>{factor(value)}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      <Panel title="Ultimate losses by accident year">
        <Chart
          stacked
          label="Ultimate losses by accident year"
          className="h-32"
          labels={years.map(({ year }) => String(year))}
          format={(value) => compactMoney(value * 1000)}
          series={[
            { name: 'Paid', values: years.map(({ paid }) => paid) },
            { name: 'Case reserves', values: years.map(({ incurred, paid }) => incurred - paid) },
            { name: 'IBNR', values: years.map(({ ibnr }) => Math.max(0, ibnr)) },
          ]}
        />
      </Panel>
    </Folder>
  );
}
