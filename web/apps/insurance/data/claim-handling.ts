import { day, now, workday, type When } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { activities } from './activities';
import { claims, limitOn, outstandingOn, paidOn, type Claim, type Transaction } from './claims';
import { customers } from './parties';
import { insuredOf, outsideTerm, policies } from './policies';
import { ME, myLimit, rules } from './staff';

// Each action that can be refused returns its reason.

function post(claim: Claim, entry: Omit<Transaction, 'at' | 'by'>): void {
  claims.update(claim.id, { ledger: [...claim.ledger, { ...entry, at: now(), by: ME }] });
}

export function addNote(claim: Claim, topic: string, text: string): void {
  claims.update(claim.id, { notes: [...claim.notes, { at: now(), by: ME, topic, text }] });
}

export function changeStatus(claim: Claim, status: Claim['status'], why: string): void {
  addNote(claim, `Status: ${status}`, why);
  claims.update(claim.id, { status });
}

export function setReserve(claim: Claim, coverage: string, typed: number): string | void {
  const amount = toCents(typed);
  const left = Math.max(0, limitOn(claim, coverage) - paidOn(claim, coverage));
  const change = toCents(amount - outstandingOn(claim, coverage));
  if (change === 0) return `The ${coverage} reserve is already ${money(amount)}.`;
  if (amount > left) return `Only ${money(left)} is left of the ${coverage} limit.`;
  if (change > 0 && amount > myLimit('reserve'))
    return `${money(amount)} is over your reserve authority of ${money(myLimit('reserve'))}.`;
  post(claim, { kind: 'Reserve', coverage, amount: change, payee: '' });
  if (!claim.exposures.includes(coverage))
    claims.update(claim.id, { exposures: [...claim.exposures, coverage] });
}

export function pay(claim: Claim, coverage: string, payee: string, typed: number): string | void {
  const [amount, reserve] = [toCents(typed), outstandingOn(claim, coverage)];
  if (claim.status === 'In SIU' && rules.get().holdOnSiu)
    return 'Payments are on hold while SIU has this claim.';
  if (amount > reserve)
    return `Only ${money(reserve)} is reserved for ${coverage}. Raise the reserve first.`;
  if (amount > myLimit('payment'))
    return `${money(amount)} is over your payment authority of ${money(myLimit('payment'))}.`;
  post(claim, { kind: 'Payment', coverage, amount, payee });
}

export function close(claim: Claim, outcome: string): string | void {
  if (claim.status === 'In SIU') return 'SIU must release this claim before it can be closed.';
  if (outstandingOn(claim) > 0)
    return `${money(outstandingOn(claim))} is still reserved. Pay it, or set each reserve to zero.`;
  changeStatus(claim, 'Closed', outcome);
}

export function refer(claim: Claim, reason: string): void {
  changeStatus(claim, 'In SIU', reason);
  activities.add({
    subject: 'Send file to SIU',
    claimId: claim.id,
    due: workday(1),
    priority: 'Urgent',
    done: false,
  });
}

export interface Notice {
  policyId: string;
  lossDate: When;
  cause: string;
  description: string;
}

export function reportLoss(notice: Notice): Claim | string {
  const policy = policies.find(notice.policyId.toUpperCase());
  if (!policy) return `No policy has the number ${notice.policyId}.`;
  const refusal =
    notice.lossDate > day()
      ? 'The date of loss cannot be in the future.'
      : outsideTerm(policy, notice.lossDate);
  if (refusal) return refusal;
  const claim = claims.add({
    ...notice,
    policyId: policy.id,
    reported: day(),
    adjuster: ME,
    status: 'Open',
    claimant: insuredOf(policy),
    phone: customers.find(policy.customerId)?.phone ?? '',
    vendors: [],
    officialReport: false,
    exposures: [],
    ledger: [],
    notes: [],
    cleared: [],
  });
  activities.add({
    subject: 'Make first contact',
    claimId: claim.id,
    due: day(),
    priority: 'Urgent',
    done: false,
  });
  return claim;
}
