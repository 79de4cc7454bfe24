import { now, type When } from '../../../kit/data/dates';
import { money, toCents, whole } from '../../../kit/data/numbers';
import { slot } from '../../../kit/state/visitor';
import { CREDIT_LIMIT, PLANS, customers, type Customer, type Plan } from './customers';
import { isVerified } from './phone';

export const accountChanges = slot<{ customerId: string; at: When; text: string }[]>(
  'data',
  'callCenter.accountChanges',
  [],
);

export function changeAccount(
  { id }: Customer,
  change: Partial<Customer>,
  text: string,
): string | undefined {
  // A form that was left open can outlast its call.
  if (!isVerified(id)) return 'Only a verified caller’s account can be changed.';
  customers.update(id, change);
  accountChanges.set([{ customerId: id, at: now(), text }, ...accountChanges.get()]);
  return undefined;
}

export function issueCredit(
  customer: Customer,
  amount: number,
  reason: string,
): string | undefined {
  const credit = toCents(customer.credit + amount);
  if (credit > CREDIT_LIMIT)
    return `You can credit this account ${money(CREDIT_LIMIT - customer.credit)} more. Escalate anything larger to your team lead.`;
  return changeAccount(customer, { credit }, `Credit of ${money(amount)}: ${reason}`);
}

export function changePlan(customer: Customer, plan: Plan): string | undefined {
  if (plan === customer.plan) return `The account is already on ${plan}.`;
  if (customer.gigabytes > PLANS[plan].gigabytes)
    return `${plan} holds ${whole(PLANS[plan].gigabytes)} GB, and the account uses ${whole(customer.gigabytes)} GB.`;
  if (customer.standing === 'Past due')
    return 'The overdue invoice must be paid before the plan can change.';
  return changeAccount(customer, { plan }, `Plan changed from ${customer.plan} to ${plan}`);
}
