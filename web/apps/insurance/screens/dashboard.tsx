import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { daysFromToday, numericDate, day } from '../../../kit/data/dates';
import {
  alignedPercent,
  compactMoney,
  percent,
  share,
  totalsBy,
  wholeMoney,
} from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import {
  claims,
  claimsAgainst,
  incurredIn,
  isOpen,
  outstandingOn,
  paidOn,
  type Claim,
} from '../data/claims';
import { useScorer } from '../data/fraud';
import { LINES, policies, writtenOf } from '../data/policies';
import { ADJUSTERS, ME } from '../data/staff';
import { CLAIM_COLUMNS, CLAIM_LINK, Score } from '../parts/claim-facts';
import { NewClaim } from '../parts/claim-forms';
import { FileLink } from '../parts/files';
import { Folder } from '../parts/folder';

const AGE_BANDS = ['0-59', '60-119', '120-179', '180+'];
const bandOf = ({ reported }: Claim): number =>
  Math.min(3, Math.floor(-daysFromToday(reported) / 60));
const column = columnsOf<Claim>();

export default function Desktop(): ReactNode {
  const [adjuster, setAdjuster] = useView('adjuster', ME);
  const [all, book, score] = [claims.use(), policies.use(), useScorer()];
  const open = all.filter(isOpen);
  const bands = AGE_BANDS.map((_, band) => open.filter((claim) => bandOf(claim) === band));
  const ratios = LINES.map((line) => {
    const rows = book.filter((policy) => policy.line === line);
    return {
      label: line,
      value: share(incurredIn(claimsAgainst(rows, all)), sum(rows, writtenOf)),
    };
  });
  return (
    <Folder
      title="Claims desktop"
      actions={<NewClaim />}
      info={{
        'As of': numericDate(day()),
        'Open claims': open.length,
        'In SIU': open.filter(({ status }) => status === 'In SIU').length,
        Paid: wholeMoney(sum(all, (claim) => paidOn(claim))),
        Outstanding: wholeMoney(sum(all, (claim) => outstandingOn(claim))),
        'Loss ratio': percent(share(incurredIn(all), sum(book, writtenOf))),
      }}
    >
      <Panel
        flush
        title="Open claim files"
        tools={
          <Choice label="Adjuster" value={adjuster} options={ADJUSTERS} onChange={setAdjuster} />
        }
      >
        <Table
          name="Open claim files"
          pageSize={8}
          rows={open.filter((claim) => claim.adjuster === adjuster)}
          columns={[
            CLAIM_LINK,
            ...CLAIM_COLUMNS,
            {
              ...column.number('Fraud score', (claim) => score(claim).score),
              cell: (claim) => (
                <FileLink to="fraud" id={claim.id}>
                  <Score value={score(claim).score} />
                </FileLink>
              ),
            },
          ]}
        />
      </Panel>
      <div className="grid grid-cols-1 gap-2.5 md:grid-cols-3">
        <Panel title="Open claims by days since notice">
          <Chart
            stacked
            label="Open claims by days since notice"
            className="h-36"
            labels={AGE_BANDS}
            format={compactMoney}
            series={[
              { name: 'Paid', values: bands.map((rows) => sum(rows, (claim) => paidOn(claim))) },
              {
                name: 'Outstanding',
                values: bands.map((rows) => sum(rows, (claim) => outstandingOn(claim))),
              },
            ]}
          />
        </Panel>
        <Panel title="Outstanding reserves by loss cause">
          <Bars
            label="Reserves by loss cause"
            format={compactMoney}
            totals={totalsBy(
              open,
              ({ cause }) => cause,
              (claim) => outstandingOn(claim),
            )}
          />
        </Panel>
        <Panel title="Incurred to written premium, by line">
          <Bars label="Loss ratio by line" format={alignedPercent} totals={ratios} />
        </Panel>
      </div>
    </Folder>
  );
}
