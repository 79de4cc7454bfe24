import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { Stat } from '../../../kit/views/record';
import { TIERS, accountName, callGoal, hcps, type Hcp } from '../data/customers';
import { calls } from '../data/field';
import { useInTerritory } from '../data/scope';
import { useHcpColumns } from '../parts/hcp-columns';
import { Figures, Masthead, Progress, Register } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Hcp>();
const MORE_COLUMNS = [
  column.text('Account', accountName),
  column.text('NPI', 'npi'),
  column.actions(({ id, name, tier, licensedUntil }) => (
    <SignedButton
      label="Edit"
      about={name}
      title={`Profile of ${name}`}
      record={`HCP ${id}`}
      initial={{ tier, licensedUntil }}
      fields={[
        { name: 'tier', label: 'Tier', options: TIERS },
        { name: 'licensedUntil', label: 'License valid until', type: 'date' },
      ]}
      onSign={(values) => hcps.update(id, values)}
    />
  )),
];

export default function Contacts(): ReactNode {
  const [targets, reports] = [useInTerritory(hcps.use()), calls.use()];
  const list = useList('Contacts', targets, {
    columns: [...useHcpColumns(), ...MORE_COLUMNS],
    pageSize: 12,
    filters: { Tier: ({ tier }) => tier, Specialty: ({ specialty }) => specialty },
  });
  return (
    <>
      <Masthead note={`${targets.length} on the target list`} />
      <Figures>
        {TIERS.map((tier) => {
          const ids = new Set(targets.filter((hcp) => hcp.tier === tier).map(({ id }) => id));
          return (
            <Stat
              key={tier}
              label={`Tier ${tier}: ${callGoal(tier)} calls a cycle`}
              value={count(ids.size, 'HCP')}
            >
              <Progress
                label={`Tier ${tier} call plan`}
                value={reports.filter(({ hcpId }) => ids.has(hcpId)).length}
                total={ids.size * callGoal(tier)}
              />
            </Stat>
          );
        })}
      </Figures>
      <Register list={list} />
    </>
  );
}
