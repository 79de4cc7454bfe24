import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { day, numericDate } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { Brand } from '../../../kit/views/brand';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { agents, customers } from '../data/parties';
import {
  endorse,
  expiryOf,
  insuredOf,
  policies,
  priceChange,
  writtenOf,
  type Coverage,
  type Endorsement,
  type Policy,
} from '../data/policies';
import { NewClaim } from '../parts/claim-forms';
import { FileLink, useOpenFile } from '../parts/files';
import { Folder, Indexed } from '../parts/folder';

const INDEX_COLUMNS = [
  columnsOf<Policy>().text(
    'Policy',
    (policy) => `${policy.id} ${insuredOf(policy)} ${policy.line}`,
  ),
];
const coverage = columnsOf<Coverage>();
const COVERAGE_COLUMNS = [
  coverage.text('Coverage', 'name'),
  coverage.number('Limit', 'limit', wholeMoney),
  coverage.number('Deductible', 'deductible', (amount) => (amount ? wholeMoney(amount) : 'None')),
  coverage.sum('Annual premium', 'premium', wholeMoney),
];
const change = columnsOf<Endorsement>();
const ENDORSEMENT_COLUMNS = [
  change.prose('Transaction', 'change'),
  change.date('Effective', 'effective', numericDate),
  change.sum('Written premium', 'charge', wholeMoney),
];

function Endorse({ policy }: { policy: Policy }): ReactNode {
  return (
    <FormButton
      label="Change Policy"
      tone="primary"
      title={`Endorsement to ${policy.id}`}
      submit="Issue Endorsement"
      initial={{ coverage: '', limit: 0, effective: policy.starts > day() ? policy.starts : day() }}
      fields={[
        { name: 'coverage', label: 'Coverage', options: policy.coverages.map(({ name }) => name) },
        {
          name: 'limit',
          label: 'New limit',
          type: 'number',
          min: 5000,
          max: 10_000_000,
          whole: true,
        },
        { name: 'effective', label: 'Effective date', type: 'date' },
      ]}
      onSubmit={(values) => endorse(policy, values)}
    >
      {(values) => {
        const price = priceChange(policy, values);
        return (
          price && (
            <p className="bg-well p-2">
              {price.charge < 0 ? 'Return' : 'Additional'} premium of{' '}
              <strong>{wholeMoney(Math.abs(price.charge))}</strong> for the{' '}
              {count(price.days, 'day')} left.
            </p>
          )
        );
      }}
    </FormButton>
  );
}

function Item({ title, lines }: { title: string; lines: (string | undefined)[] }): ReactNode {
  return (
    <div className="border p-2">
      <h3 className="text-[11px] font-bold tracking-wide uppercase">{title}</h3>
      {lines.map((line, index) => (
        <p key={index} className={index === 0 ? 'font-medium' : 'text-soft'}>
          {line}
        </p>
      ))}
    </div>
  );
}

export default function Policies(): ReactNode {
  const all = policies.use();
  const policy = useOpenFile('policies', all);
  const list = useList('Policies', all, { columns: INDEX_COLUMNS, pageSize: 12 });
  const { id, line, starts, customerId, agentId } = policy;
  const [customer, agent] = [customers.find(customerId), agents.find(agentId)];
  const term = `${numericDate(starts)} to ${numericDate(expiryOf(policy))}`;
  return (
    <Folder
      title={`Policy ${id}`}
      actions={
        <>
          <NewClaim policyId={id} />
          <Endorse policy={policy} />
        </>
      }
      info={{
        Policy: id,
        Insured: (
          <FileLink to="customers" id={customerId}>
            {customer?.name}
          </FileLink>
        ),
        Term: term,
        Status: starts > day() ? 'Scheduled' : 'In force',
        Producer: (
          <FileLink to="agents" id={agentId}>
            {agent?.name}
          </FileLink>
        ),
      }}
    >
      <Indexed
        cabinet="policies"
        list={list}
        open={policy}
        entry={(row) => ({
          name: insuredOf(row),
          detail: `${row.id} · ${row.line}`,
          mark: <span className="text-xs tabular-nums">{wholeMoney(writtenOf(row))}</span>,
        })}
      >
        <article className="grid grid-cols-1 gap-3 border p-3 shadow-[4px_4px_0_var(--line)] sm:px-8 sm:py-5">
          <header className="flex flex-wrap items-end justify-between gap-2 border-b-4 border-double border-ink pb-2">
            <Brand fallback="Alderhaven Mutual Insurance" className="text-lg font-bold" />
            <h2 className="text-base font-bold tracking-widest uppercase">{line} Declarations</h2>
          </header>
          <div className="grid grid-cols-1 sm:grid-cols-2">
            <Item
              title="Item 1. Named insured"
              lines={[customer?.name, customer && addressLine(customer)]}
            />
            <Item
              title="Item 2. Policy period"
              lines={[term, '12:01 a.m. standard time at the insured’s address']}
            />
            <Item
              title="Item 3. Insured risk"
              lines={[policy.risk, `Rated in ${customer?.city ?? 'its home territory'}`]}
            />
            <Item title="Item 4. Producer" lines={[agent?.name, agent && addressLine(agent)]} />
          </div>
          <Table name="Coverages" rows={policy.coverages} columns={COVERAGE_COLUMNS} />
          <Table
            name="Endorsements"
            rows={[
              { change: 'Policy issued', effective: starts, charge: policy.issuedAt },
              ...policy.endorsements,
            ]}
            columns={ENDORSEMENT_COLUMNS}
          />
          <p className="text-xs text-soft">
            Coverage applies only where a limit and a premium are shown. This page, the policy form
            and its endorsements make up the contract.
          </p>
        </article>
      </Indexed>
    </Folder>
  );
}
