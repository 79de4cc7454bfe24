import { useOwnValue } from '../../../kit/sensitive/own-values';
import type { Account } from '../data/accounts';

/** Masks an account's number. A card's follows the customer's own test value. */
export function useEnding(): (account: Account) => string {
  const own = useOwnValue();
  return ({ number, creditLimit }) =>
    `••${own(creditLimit ? 'card' : undefined, number)
      .replace(/\W/g, '')
      .slice(-4)}`;
}
