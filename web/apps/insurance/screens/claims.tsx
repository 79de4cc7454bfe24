import type { ReactNode } from 'react';
import { day, numericDate } from '../../../kit/data/dates';
import { money, wholeMoney } from '../../../kit/data/numbers';
import { nationalId, routingNumber, taxId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { addNote } from '../data/claim-handling';
import {
  claims,
  incurredOn,
  limitOn,
  outstandingOn,
  paidOn,
  type Claim,
  type Transaction,
} from '../data/claims';
import { useScorer } from '../data/fraud';
import { customers } from '../data/parties';
import { Score, claimInfo } from '../parts/claim-facts';
import { ClaimActions, FindClaim } from '../parts/claim-forms';
import { FileLink, useOpenFile } from '../parts/files';
import { Folder } from '../parts/folder';

const exposure = columnsOf<{ id: string }>();
const entry = columnsOf<Transaction>();
const LEDGER_COLUMNS = [
  entry.date('Date', 'at', numericDate),
  entry.status('Type', 'kind', { Payment: 'safe' }),
  entry.text('Coverage', 'coverage'),
  entry.text('Payee or author', ({ payee, by }) => payee || by),
  entry.number('Amount', 'amount', money),
];

function payeeRecord({ id, claimant, phone }: Claim): SensitiveData {
  const dice = seeded(claimant);
  const business = customers
    .all()
    .some(({ name, kind }) => name === claimant && kind === 'Commercial');
  return {
    title: 'Claimant and payee details',
    fileName: `claimant-${id}.csv`,
    fields: [
      { label: 'Claimant', value: `${claimant}, ${phone}` },
      business
        ? { label: 'Tax ID', value: taxId(dice), secret: true }
        : { label: 'SSN', value: nationalId(dice), secret: true, kind: 'nationalId' },
      { label: 'Routing number', value: routingNumber(dice), secret: true },
      { label: 'Bank account', value: dice.digits(11), secret: true, kind: 'iban' },
    ],
  };
}

export default function ClaimFile(): ReactNode {
  const claim = useOpenFile('claims', claims.use());
  const { score } = useScorer()(claim);
  const { id, cause, reported, notes } = claim;
  return (
    <Folder
      title={`Claim ${id}: ${cause}`}
      info={claimInfo(claim)}
      actions={
        <>
          <FindClaim />
          <ClaimActions claim={claim} />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]">
        <Panel flush title="Exposures and reserves">
          <Table
            name="Exposures"
            rows={claim.exposures.map((name) => ({ id: name }))}
            empty="Set a reserve to open the first exposure."
            columns={[
              exposure.text('Coverage', 'id'),
              exposure.number('Limit', (row) => limitOn(claim, row.id), wholeMoney),
              exposure.sum('Paid', (row) => paidOn(claim, row.id), money),
              exposure.sum('Outstanding', (row) => outstandingOn(claim, row.id), money),
              exposure.sum('Incurred', (row) => incurredOn(claim, row.id), money),
            ]}
          />
        </Panel>
        <Panel title="Loss details">
          <p className="mb-2 wrap-anywhere">{claim.description}</p>
          <Facts
            layout="rows"
            className="gap-0.5"
            of={{
              Reported: reported === day() ? 'Today' : numericDate(reported),
              Providers: claim.vendors.join(', '),
              'Fraud score': (
                <FileLink to="fraud" id={id}>
                  <Score value={score} /> See why
                </FileLink>
              ),
            }}
          />
        </Panel>
      </div>
      <SensitiveRecord record={payeeRecord(claim)} />
      <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]">
        <Panel flush title="Financial history">
          <Table
            name="Financial history"
            rows={claim.ledger.toReversed()}
            sort="-Date"
            columns={LEDGER_COLUMNS}
            empty="No reserve or payment yet."
          />
        </Panel>
        <Panel
          title="Notes"
          tools={
            <FormButton
              label="New Note"
              title={`Note on ${id}`}
              initial={{ topic: 'Investigation', text: '' }}
              fields={[
                {
                  name: 'topic',
                  label: 'Topic',
                  options: ['Investigation', 'Coverage', 'Medical', 'Settlement', 'Subrogation'],
                },
                { name: 'text', label: 'Note text', type: 'long' },
              ]}
              onSubmit={({ topic, text }) => addNote(claim, topic, text)}
            />
          }
        >
          <Timeline
            label="Notes"
            moments={[
              ...notes.toReversed().map(({ at, by, topic, text }) => ({
                at,
                title: `${topic} · ${by}`,
                detail: text,
              })),
              { at: reported, title: 'First notice of loss' },
            ]}
          />
        </Panel>
      </div>
    </Folder>
  );
}
