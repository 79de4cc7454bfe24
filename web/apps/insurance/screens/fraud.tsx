import type { ReactNode } from 'react';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Panel } from '../../../kit/views/record';
import { Gauge } from '../../../kit/views/small-charts';
import { changeStatus, refer } from '../data/claim-handling';
import { claims, isOpen, type Claim } from '../data/claims';
import { pointsOf, useScorer, type Indicator, type Scored } from '../data/fraud';
import { rules } from '../data/staff';
import { Score, claimInfo } from '../parts/claim-facts';
import { FileLink, useOpenFile } from '../parts/files';
import { Folder, Indexed } from '../parts/folder';
import { LinkDiagram } from '../parts/link-diagram';

const alert = columnsOf<Scored>();
const ALERT_COLUMNS = [
  alert.text('Claim', ({ claim }) => `${claim.id} ${claim.claimant} ${claim.status}`),
  alert.number('Score', 'score'),
];
const column = columnsOf<Indicator>();

function Referral({ claim }: { claim: Claim }): ReactNode {
  if (claim.status === 'In SIU')
    return (
      <Button onClick={() => changeStatus(claim, 'Open', 'Released by SIU for normal handling.')}>
        Release from SIU
      </Button>
    );
  return (
    <FormButton
      label="Refer to SIU"
      tone="primary"
      disabled={!isOpen(claim)}
      title={`Referral of ${claim.id}`}
      submit="Send Referral"
      initial={{ reason: '' }}
      fields={[{ name: 'reason', label: 'Reason for referral', type: 'long' }]}
      onSubmit={({ reason }) => refer(claim, reason)}
    />
  );
}

export default function Fraud(): ReactNode {
  const scored = claims.use().map(useScorer());
  const open = useOpenFile('fraud', scored);
  const list = useList(
    'Alerts',
    scored.filter((each) => isOpen(each.claim)),
    { columns: ALERT_COLUMNS, sort: '-Score', pageSize: 12 },
  );
  const { referAt } = rules.use();
  const { id, claim, indicators, score } = open;
  return (
    <Folder
      title={`Fraud assessment of ${id}`}
      info={{ ...claimInfo(claim), Claim: <FileLink to="claims" id={id} /> }}
      actions={<Referral claim={claim} />}
    >
      <Indexed
        cabinet="fraud"
        list={list}
        open={open}
        entry={(row) => ({
          name: row.claim.claimant,
          detail: `${row.id} · ${row.claim.status}`,
          mark: <Score value={row.score} />,
        })}
      >
        <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-[10.5rem_minmax(0,1fr)]">
          <Panel
            title="Score"
            className={score >= referAt ? '[--series-0:var(--danger)]' : undefined}
          >
            <Gauge
              label="Fraud score"
              value={score}
              total={100}
              reading={<span className="text-4xl">{score}</span>}
            />
            <p className="mt-3 text-center font-bold">
              {score >= referAt ? 'Referral advised' : 'Normal handling'}
            </p>
            <p className="text-center text-soft">
              Claims that score {referAt} or more of 100 should go to Special Investigations.
            </p>
          </Panel>
          <Panel flush title="Weighted indicators">
            <Table
              name="Indicators"
              rows={indicators}
              rowClass={(row) => pointsOf(claim, row) === 0 && 'text-soft'}
              columns={[
                column.text('Indicator', 'id'),
                column.prose('Evidence', 'evidence'),
                column.number('Weight', 'weight'),
                column.sum('Points', (row) => pointsOf(claim, row)),
                column.actions((row) => {
                  const verb = claim.cleared.includes(row.id) ? 'Restore' : 'Clear';
                  return (
                    row.fired && (
                      <button
                        type="button"
                        className="link"
                        aria-label={`${verb} ${row.id}`}
                        onClick={() =>
                          claims.update(id, { cleared: toggled(claim.cleared, row.id) })
                        }
                      >
                        {verb}
                      </button>
                    )
                  );
                }, 'Review'),
              ]}
            />
          </Panel>
        </div>
        <Panel
          title="Link analysis"
          tools={<span className="text-soft">Solid lines run through a flagged party</span>}
        >
          <LinkDiagram claim={claim} />
        </Panel>
      </Indexed>
    </Folder>
  );
}
