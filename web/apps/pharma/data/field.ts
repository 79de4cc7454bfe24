import { sum } from 'd3-array';
import { day, workday, type When } from '../../../kit/data/dates';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { BRANDS, callGoal, hcps, type Hcp } from './customers';
import { TERRITORIES } from './team';

export interface Lot {
  id: string;
  brand: string;
  territory: string;
  received: number;
  expires: When;
  state: string;
}
export interface Call {
  id: string;
  hcpId: string;
  territory: string;
  on: When;
  channel: string;
  brand: string;
  notes: string;
  lotId: string;
  quantity: number;
}

const dice = seeded('pharma field');
export const lots = collection<Lot>(
  'pharma.lots',
  TERRITORIES.flatMap(({ name }, area) =>
    BRANDS.map((brand, index) => ({
      id: `${brand.slice(0, 3).toUpperCase()}-${4401 + area * 10 + index}`,
      brand,
      territory: name,
      received: 12 * dice.between(10, 16),
      expires: day((area + index) % 5 === 3 ? dice.between(20, 55) : dice.between(120, 540)),
      state: area === 2 && index === 3 ? 'Quarantined' : 'Released',
    })),
  ),
);

const NOTES = [
  'Reviewed the pivotal efficacy data. Will consider for new starts.',
  'Walked the office staff through prior authorization.',
  'Discussed dosing in renal impairment, from the label.',
  'Shared the copay card. Cost is still the main objection.',
  'Covered the safety information and left the prescribing information.',
  'Updated on formulary changes. Asked for a follow-up next month.',
];
export const calls = collection<Call>(
  'pharma.calls',
  hcps.seed
    .flatMap((hcp) =>
      times(dice.between(1, callGoal(hcp.tier) - 1), () => {
        const channel = dice.chance(0.6) ? 'In person' : dice.pick(hcp.consents);
        const lot =
          channel === 'In person' && dice.chance(0.75)
            ? lots.seed.find(
                ({ brand, territory }) => brand === hcp.brand && territory === hcp.territory,
              )
            : undefined;
        return {
          hcpId: hcp.id,
          territory: hcp.territory,
          on: workday(-dice.between(3, 60)),
          channel,
          brand: hcp.brand,
          notes: dice.pick(NOTES),
          lotId: lot?.id ?? '',
          quantity: lot ? 2 * dice.between(2, 5) : 0,
        };
      }),
    )
    .toSorted((a, b) => b.on.localeCompare(a.on))
    .map((call, index) => ({ ...call, id: `CR-${8400 - index}` })),
);

export const dropped = ({ id }: Lot, rows: readonly Call[]): number =>
  sum(rows, ({ lotId, quantity }) => (lotId === id ? quantity : 0));
export const onHand = (lot: Lot, rows: readonly Call[]): number =>
  lot.received - dropped(lot, rows);

export const lotFor = (hcp: Hcp, brand: string): Lot | undefined =>
  lots.all().find((lot) => lot.brand === brand && lot.territory === hcp.territory);
