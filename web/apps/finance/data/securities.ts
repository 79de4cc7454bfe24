import { hashOf, nth } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';

export interface Instrument {
  /** The ticker. */
  id: string;
  name: string;
  previousClose: number;
  /** Today's move, as a share, around which the price ticks. */
  move: number;
  /** How strongly its made-up history follows the market's. */
  sensitivity: number;
  places: number;
}

export interface Security extends Instrument {
  sector: string;
  /** In millions. */
  shares: number;
  business: string;
}

const LISTED: Record<
  string,
  [id: string, name: string, close: number, move: number, shares: number, business: string][]
> = {
  Technology: [
    [
      'HLVX',
      'Halvex Semiconductor',
      184.2,
      2.4,
      1240,
      'designs power and inference chips for data centers, vehicles and factory equipment',
    ],
    [
      'QRNT',
      'Quorrent Software',
      312.75,
      0.9,
      610,
      'sells subscription software for planning, billing and procurement',
    ],
    [
      'NMBQ',
      'Nimbaq Cloud',
      96.4,
      -1.3,
      880,
      'rents computing, storage and managed databases from 22 regions',
    ],
    [
      'OPTQ',
      'Optiquell Networks',
      58.15,
      1.6,
      430,
      'makes optical switches and transceivers for carriers',
    ],
    [
      'CYPW',
      'Cypherwick Security',
      141.9,
      3.1,
      215,
      'provides identity and endpoint protection to large employers',
    ],
  ],
  Financials: [
    [
      'ASHB',
      'Ashbourne Payments',
      72.3,
      0.4,
      1510,
      'processes card payments for merchants in 31 countries',
    ],
    ['MRDW', 'Merridew Exchanges', 128.6, -0.2, 390, 'runs futures exchanges and a clearing house'],
    [
      'TLBR',
      'Tolbrook Advisors',
      44.85,
      -0.8,
      720,
      'manages retirement savings for employers and households',
    ],
    ['KNSG', 'Kensgrove Analytics', 205.1, 0.6, 180, 'sells credit ratings, indexes and risk data'],
  ],
  'Health Care': [
    [
      'VRDL',
      'Veradell Therapeutics',
      88.7,
      5.8,
      340,
      'develops antibody medicines for kidney and immune diseases',
    ],
    [
      'ORSM',
      'Orsima Medical',
      156.35,
      -0.5,
      470,
      'makes heart valves, catheters and surgical robots',
    ],
    [
      'CDRQ',
      'Caldrix Diagnostics',
      39.6,
      -2.1,
      290,
      'operates clinical laboratories and makes test kits',
    ],
    [
      'PNWH',
      'Pennwhistle Health',
      267.8,
      0.3,
      520,
      'runs outpatient clinics and specialty pharmacies',
    ],
  ],
  Energy: [
    ['BRKW', 'Brackwater Energy', 63.45, -1.9, 1680, 'produces oil and gas from onshore basins'],
    [
      'SLRQ',
      'Solarique Power',
      27.9,
      1.2,
      560,
      'builds and operates solar farms and grid batteries',
    ],
    ['TDWM', 'Tidewell Midstream', 35.2, -0.7, 940, 'owns pipelines, storage and export terminals'],
  ],
  Industrials: [
    ['AVNQ', 'Arvonne Aerospace', 221.5, -3.2, 410, 'makes engines and landing gear for airliners'],
    [
      'GRNF',
      'Granforth Machinery',
      118.25,
      0.7,
      365,
      'builds excavators, loaders and mining trucks',
    ],
    [
      'LDSR',
      'Lodespar Freight',
      81.05,
      1.1,
      625,
      'hauls freight by rail and truck across North America',
    ],
    ['FRRW', 'Ferrowick Steel', 49.3, -1.1, 310, 'melts scrap into sheet and structural steel'],
  ],
  Consumer: [
    ['MPLQ', 'Maplequay Foods', 54.6, 0.2, 1120, 'sells cereals, snacks and frozen meals'],
    ['WYFN', 'Wayfern Hotels', 102.4, 1.8, 275, 'franchises and manages hotels under nine brands'],
    ['ZPHM', 'Zephrim Motors', 33.75, -4.4, 1390, 'builds electric vans and pickup trucks'],
    [
      'CRTW',
      'Cartwell Stores',
      147.15,
      0.5,
      830,
      'operates warehouse clubs and an online marketplace',
    ],
  ],
};
const SENSITIVITY = [1.4, 1, 0.7, 0.85, 1.1, 0.8];

export const SECTORS = Object.keys(LISTED);
export const SECURITIES: Security[] = Object.entries(LISTED).flatMap(([sector, rows], index) =>
  rows.map(([id, name, previousClose, move, shares, business]) => ({
    id,
    name,
    previousClose,
    move: (move + (hashOf(id) % 9) / 100) / 100,
    shares,
    business,
    sector,
    sensitivity: nth(SENSITIVITY, index),
    places: 2,
  })),
);
export const TICKERS = SECURITIES.map(({ id }) => id).toSorted();

const instrument = (
  id: string,
  name: string,
  previousClose: number,
  move: number,
  sensitivity = 0.2,
  places = 2,
): Instrument => ({ id, name, previousClose, move: move / 100, sensitivity, places });

export const MARKET = instrument('TK500', 'Broad 500', 5284.6, 0.42, 1);
export const INDEXES = [
  MARKET,
  instrument('TKTEC', 'Tech 100', 18412.3, 1.05, 1.3),
  instrument('TKSML', 'Small Cap', 2106.85, -0.31, 1.1),
  instrument('TKEUR', 'Europe 350', 512.44, 0.18, 0.7),
  instrument('TKASA', 'Asia 200', 3877.1, -0.64, 0.6),
];
export const MACRO = [
  instrument('EURUSD', 'EUR/USD', 1.0864, 0.14, 0.1, 4),
  instrument('USDJPY', 'USD/JPY', 149.62, -0.27),
  instrument('UST10', 'US 10Y Yield', 4.218, -0.9, 0.2, 3),
  instrument('CRUDE', 'Crude Oil', 76.84, -1.7),
  instrument('GOLD', 'Gold', 2391.5, 0.36),
];

export const findSecurity = (ticker: string): Security | undefined =>
  SECURITIES.find(({ id }) => id === ticker);
export const securityOf = (ticker: string): Security => findSecurity(ticker) ?? nth(SECURITIES, 0);

/** The loaded security, which stays as the function changes. */
export const loaded = slot('view', 'finance.loaded', 'HLVX');
export const useSecurity = (): Security => securityOf(loaded.use());
