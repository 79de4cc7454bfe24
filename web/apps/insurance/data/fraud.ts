import { sum } from 'd3-array';
import { differenceInCalendarDays } from 'date-fns';
import { count } from '../../../../src/core/text';
import { toDate, type When } from '../../../kit/data/dates';
import { claims, policyOf, type Claim } from './claims';
import { providers, type Provider } from './parties';

export interface Indicator {
  id: string;
  weight: number;
  evidence: string;
  fired: boolean;
}
export interface Scored {
  id: string;
  claim: Claim;
  indicators: Indicator[];
  score: number;
}

const between = (from: When, to: When): number =>
  differenceInCalendarDays(toDate(to), toDate(from));

/** The weights add up to 100. */
function indicatorsOf(
  claim: Claim,
  all: readonly Claim[],
  vendors: readonly Provider[],
): Indicator[] {
  const used = vendors.filter(({ name }) => claim.vendors.includes(name));
  const watched = used.filter((vendor) => vendor.watched).map(({ name }) => name);
  const counsel = used.find(({ trade }) => trade === 'Legal');
  const twins = all.filter(
    ({ phone, claimant }) => phone === claim.phone && claimant !== claim.claimant,
  );
  const age = between(policyOf(claim)?.starts ?? claim.lossDate, claim.lossDate);
  const delay = between(claim.lossDate, claim.reported);
  return [
    {
      id: 'Watch-listed provider',
      weight: 26,
      fired: watched.length > 0,
      evidence: watched.join(', ') || 'None on the claim',
    },
    {
      id: 'Shared phone number',
      weight: 24,
      fired: twins.length > 0,
      evidence: `${claim.phone} is given by ${count(twins.length, 'other claimant')}`,
    },
    {
      id: 'Loss soon after inception',
      weight: 18,
      fired: age <= 30,
      evidence: `${count(age, 'day')} into the term (30 or fewer counts)`,
    },
    {
      id: 'Late notice',
      weight: 13,
      fired: delay > 14,
      evidence: `Reported after ${count(delay, 'day')} (over 14 counts)`,
    },
    {
      id: 'Attorney involved',
      weight: 11,
      fired: counsel !== undefined,
      evidence: counsel?.name ?? 'Not represented',
    },
    {
      id: 'No official report',
      weight: 8,
      fired: !claim.officialReport,
      evidence: claim.officialReport ? 'Report on file' : 'Nothing from police or fire service',
    },
  ];
}

export const pointsOf = (claim: Claim, { id, fired, weight }: Indicator): number =>
  fired && !claim.cleared.includes(id) ? weight : 0;

export function useScorer(): (claim: Claim) => Scored {
  const [all, vendors] = [claims.use(), providers.use()];
  return (claim) => {
    const indicators = indicatorsOf(claim, all, vendors);
    return {
      id: claim.id,
      claim,
      indicators,
      score: sum(indicators, (each) => pointsOf(claim, each)),
    };
  };
}
