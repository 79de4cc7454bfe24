import { now, type When } from '../../../kit/data/dates';
import { compact, decimal, percent } from '../../../kit/data/numbers';
import { people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';
import { SECURITIES } from './securities';

export const TOPICS = ['Companies', 'Economy', 'Markets'] as const;

export interface Story {
  id: string;
  at: When;
  topic: string;
  ticker: string;
  headline: string;
  author: string;
  paragraphs: string[];
}

const WRITTEN: [
  topic: (typeof TOPICS)[number],
  ticker: string,
  headline: string,
  ...paragraphs: string[],
][] = [
  [
    'Companies',
    'HLVX',
    'Halvex Lifts Outlook as Data Center Orders Outrun Supply',
    'Halvex Semiconductor raised its full-year sales forecast for the second time, saying that orders for its inference chips now stretch into the middle of next year.',
    '"We are shipping everything we can package," the finance chief told analysts. The company has booked a second assembly line, which should add a fifth to capacity within two quarters.',
    'Gross margin is expected to hold despite higher wafer costs. Two brokers raised their price targets; a third warned that customers may be ordering twice to secure supply.',
  ],
  [
    'Economy',
    '',
    'Treasury Yields Slip as Traders Bring Rate Cut Bets Forward',
    'Ten-year yields fell for a third session after softer wage figures revived bets on an earlier cut in interest rates.',
    'Futures now price two reductions over the coming year. Officials have said that they want several more months of cooling prices before they act.',
  ],
  [
    'Markets',
    '',
    'Chipmakers Carry Stocks Higher While Small Caps Lag',
    'The Broad 500 rose as gains in semiconductors and security software outweighed losses in energy.',
    'Breadth was thin, and the Small Cap index fell. Dealers said that volume was concentrated in a handful of large technology names.',
  ],
  [
    'Companies',
    'VRDL',
    'Veradell Jumps After Kidney Drug Meets Goal in Late Trial',
    'Veradell Therapeutics said that its lead antibody slowed the loss of kidney function in a study of 1,900 patients.',
    'The company plans to file for approval within six months. Serious side effects were about as common as with a placebo.',
  ],
  [
    'Markets',
    'BRKW',
    'Crude Falls as Stockpiles Build for a Fourth Week',
    'Oil dropped after inventories rose more than forecast and refiners began seasonal maintenance early.',
    'Brackwater Energy led producers lower. It has hedged about a third of next year’s output.',
  ],
  [
    'Economy',
    '',
    'Factory Orders Steady, Pointing to a Floor in Manufacturing',
    'New orders were little changed last month, ending a run of declines, as demand for machinery offset fewer aircraft bookings.',
    'Purchasing managers reported shorter delivery times and the leanest inventories in two years.',
  ],
  [
    'Companies',
    'ZPHM',
    'Zephrim Recalls 41,000 Vans Over a Charging Fault',
    'Zephrim Motors will replace a charging module that can overheat, and has paused deliveries of its best-selling van.',
    'No injuries have been reported. The company expects to recover part of the cost from a supplier.',
  ],
  [
    'Markets',
    '',
    'Gold Edges Up and the Dollar Eases Before Inflation Data',
    'Bullion gained as lower yields weighed on the dollar, which slipped against the euro and the yen.',
    'Options markets imply a larger move than usual on the day of the consumer price report.',
  ],
  [
    'Economy',
    '',
    'Shoppers Trade Down, but Keep Spending on Travel',
    'Card data show households choosing store brands and smaller baskets while bookings for hotels and flights keep growing.',
    'Economists said that spending is still rising a little faster than prices, helped by steady hiring.',
  ],
  [
    'Companies',
    'AVNQ',
    'Arvonne Cuts Engine Deliveries on a Casting Shortage',
    'Arvonne Aerospace will deliver about 60 fewer engines this year because a supplier cannot make enough turbine castings.',
    'Sales of spare parts should soften the blow, as airlines keep older jets flying for longer.',
  ],
  [
    'Markets',
    'MRDW',
    'Companies Rush to Sell Bonds as Spreads Tighten',
    'Eleven investment-grade borrowers came to market in one morning, and order books were covered three times over.',
    'Hedging of the new debt lifted rate futures volume at Merridew Exchanges to a quarterly high.',
  ],
  [
    'Economy',
    '',
    'Home Builders Turn More Hopeful as Mortgage Rates Ease',
    'A gauge of builder confidence rose for a second month as lower borrowing costs drew buyers back to show homes.',
    'About a quarter of builders are still cutting prices, down from a third at the peak.',
  ],
  [
    'Companies',
    'CYPW',
    'Cypherwick Gains as Banks Spend More to Stop Data Leaks',
    'Cypherwick Security signed its three largest contracts to date, all with lenders worried about staff pasting client records into chatbots.',
    'Recurring revenue grew faster than analysts had expected, and the company raised its hiring plan.',
  ],
  [
    'Markets',
    '',
    'Asian Shares Retreat as Exporters Feel a Firmer Yen',
    'The Asia 200 closed lower, led by carmakers and machinery, as a stronger yen dimmed the outlook for overseas earnings.',
    'European stocks opened slightly higher, with utilities and insurers in front.',
  ],
  [
    'Economy',
    '',
    'Freight Volumes Rise for the First Time in Five Quarters',
    'Rail and truck shipments grew from a year earlier as retailers rebuilt their stocks.',
    'Carriers said that contract rates have stopped falling, though spare capacity remains.',
  ],
];

const dice = seeded('wire');
const REPORTERS = people(dice, 7);
const BROKERS = ['Aldermoor Securities', 'Finchley & Roe', 'Stannard Research'];

export const TOP_STORIES = WRITTEN.map(
  ([topic, ticker, headline, ...paragraphs], index): Story => ({
    id: `N-${101 + index}`,
    at: now(-4 - index * 17),
    topic,
    ticker,
    headline,
    paragraphs,
    author: nth(REPORTERS, index).name,
  }),
);

const RATINGS = dice
  .some(SECURITIES, SECURITIES.length)
  .map(({ id, name, move, previousClose, shares, business }, index): Story => {
    const [broker, rising] = [nth(BROKERS, index), move > 0];
    const target = Math.round(
      previousClose * (rising ? dice.amount(1.12, 1.25) : dice.amount(0.92, 0.99)),
    );
    return {
      id: `N-${201 + index}`,
      at: now(-11 - index * 13),
      topic: 'Research',
      ticker: id,
      author: nth(REPORTERS, index).name,
      headline: `${name} ${rising ? 'Raised to Buy' : 'Cut to Hold'} at ${broker}; Target $${target}`,
      paragraphs: [
        `${broker} ${rising ? 'upgraded' : 'downgraded'} ${name}, citing ${rising ? 'firmer orders and room for margins to widen' : 'slower orders and rising costs'}. Its target of $${target} is ${percent(Math.abs(target / previousClose - 1))} ${rising ? 'above' : 'below'} the last close of $${decimal(previousClose)}.`,
        `The company, which ${business}, has a market value of $${compact(shares * previousClose * 1e6)}.`,
      ],
    };
  });

export const STORIES = [...TOP_STORIES, ...RATINGS].toSorted((a, b) => b.at.localeCompare(a.at));
export const savedStories = slot<string[]>('data', 'finance.savedStories', []);
