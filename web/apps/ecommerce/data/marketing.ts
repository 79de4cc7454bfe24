import { day, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export interface Discount {
  id: string;
  code: string;
  rate: number;
  summary: string;
  active: boolean;
}
export interface Campaign {
  id: string;
  name: string;
  medium: string;
  code: string;
  spend: number;
  reach: number;
  started: When;
}

const CODES: [code: string, rate: number, summary: string][] = [
  ['WELCOME10', 0.1, 'For new subscribers'],
  ['HEARTH15', 0.15, 'For the home collection launch'],
  ['MAKERS20', 0.2, 'For creator partners'],
  ['COMEBACK12', 0.12, 'For abandoned checkouts'],
];
export const SEEDED_DISCOUNTS = CODES.map(([code, rate, summary], index): Discount => ({
  id: `D-${index + 1}`,
  code,
  rate,
  summary,
  active: true,
}));
export const discounts = collection('ecommerce.discounts', SEEDED_DISCOUNTS);

const CAMPAIGNS: [name: string, medium: string, spend: number, reach: number][] = [
  ['Welcome series', 'Email', 240, 6120],
  ['Slow mornings', 'Paid social', 1180, 84_300],
  ['Studio visits', 'Creators', 900, 41_750],
  ['Left in your cart', 'SMS', 310, 2980],
];
export const campaigns = collection(
  'ecommerce.campaigns',
  CAMPAIGNS.map(([name, medium, spend, reach], index): Campaign => ({
    id: `M-${index + 1}`,
    name,
    medium,
    spend,
    reach,
    code: nth(CODES, index)[0],
    started: day(-62 - index * 9),
  })),
);
