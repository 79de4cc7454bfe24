import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { columnsOf } from '../../../kit/views/column';
import { Form } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { Panel } from '../../../kit/views/record';
import { submitCall, type CallReport } from '../data/call-report';
import { BRANDS, CHANNELS, hcpName, hcpOptions, hcps } from '../data/customers';
import { calls, lotFor, onHand, type Call } from '../data/field';
import { useInTerritory } from '../data/scope';
import { policy } from '../data/team';
import { Masthead, Register, Split } from '../parts/page';

const column = columnsOf<Call>();
const COLUMNS = [
  column.text('Report', 'id'),
  column.date('Date', 'on', monthDay),
  column.text('Professional', hcpName),
  column.text('Channel', 'channel'),
  column.text('Detailed', 'brand'),
  column.text('Lot', 'lotId'),
  column.sum('Packs', 'quantity'),
];
const BLANK: CallReport = {
  hcpId: '',
  channel: 'In person',
  brand: nth(BRANDS, 0),
  quantity: 0,
  notes: '',
  acknowledged: false,
};

function SampleDrop({ report: { hcpId, brand, quantity } }: { report: CallReport }): ReactNode {
  const hcp = hcps.find(hcpId);
  const lot = hcp && lotFor(hcp, brand);
  if (!lot) return <p className="mark">Choose a professional to see the lot.</p>;
  const stock = onHand(lot, calls.all());
  return (
    <p role="status" className="mark">
      Lot {lot.id} ({lot.state.toLowerCase()}): {stock} on hand
      {quantity > 0 && quantity <= stock && `, ${stock - quantity} after this call`}
    </p>
  );
}

export default function Calls(): ReactNode {
  const list = useList('Calls', useInTerritory(calls.use()), {
    columns: COLUMNS,
    pageSize: 15,
    filters: { Channel: ({ channel }) => channel },
  });
  const targets = useInTerritory(hcps.use());
  return (
    <>
      <Masthead note={`${list.total} submitted this cycle`} />
      <Split
        side={
          <Panel
            title="New call report"
            tools={<span className="caption">FRM-CO-007 · Draft</span>}
          >
            <Form
              title="Call report"
              submit="Submit call"
              initial={BLANK}
              onSubmit={submitCall}
              fields={[
                { name: 'hcpId', label: 'Healthcare professional', options: hcpOptions(targets) },
                { name: 'channel', label: 'Call channel', options: CHANNELS },
                { name: 'brand', label: 'Product detailed', options: BRANDS },
                { name: 'notes', label: 'Call notes', type: 'long' },
                {
                  name: 'quantity',
                  label: 'Sample packs',
                  type: 'number',
                  whole: true,
                  optional: true,
                  hint: `At most ${policy.use().sampleLimit} a call.`,
                },
                {
                  name: 'acknowledged',
                  label: 'The practitioner signed for the samples',
                  type: 'checkbox',
                },
              ]}
            >
              {(report) => <SampleDrop report={report} />}
            </Form>
          </Panel>
        }
      >
        <Register list={list} />
      </Split>
    </>
  );
}
