import clsx from 'clsx';
import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { columnsOf, type Column } from '../../../kit/views/column';
import { incurredOn, outstandingOn, paidOn, policyOf, type Claim } from '../data/claims';
import { insuredOf } from '../data/policies';
import { rules } from '../data/staff';
import { FileLink } from './files';

export function claimInfo(claim: Claim): Record<string, ReactNode> {
  const policy = policyOf(claim);
  return {
    Claim: claim.id,
    Policy: <FileLink to="policies" id={claim.policyId} />,
    Insured: (
      <FileLink to="customers" id={policy?.customerId ?? ''}>
        {insuredOf(policy)}
      </FileLink>
    ),
    'Date of loss': numericDate(claim.lossDate),
    Status: claim.status,
    Adjuster: claim.adjuster,
  };
}

const column = columnsOf<Claim>();
export const CLAIM_LINK = column.text('Claim', 'id', ({ id }) => <FileLink to="claims" id={id} />);
export const CLAIM_COLUMNS: Column<Claim>[] = [
  column.text('Insured', (claim) => insuredOf(policyOf(claim))),
  column.text('Loss cause', 'cause'),
  column.date('Date of loss', 'lossDate', numericDate),
  column.status('Status', 'status', { Open: 'info', 'In SIU': 'danger' }),
  column.sum('Paid', (claim) => paidOn(claim), wholeMoney),
  column.sum('Outstanding', (claim) => outstandingOn(claim), wholeMoney),
  column.sum('Incurred', (claim) => incurredOn(claim), wholeMoney),
];

/** Filled in once it reaches the referral threshold. */
export function Score({ value }: { value: number }): ReactNode {
  const high = value >= rules.use().referAt;
  return (
    <span
      className={clsx(
        'inline-block w-8 border text-center font-bold tabular-nums',
        high ? 'border-danger bg-danger text-on-accent' : 'bg-card',
      )}
    >
      {value}
    </span>
  );
}
