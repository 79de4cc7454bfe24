import { day, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export const STATES = [
  'Arizona',
  'California',
  'Colorado',
  'Georgia',
  'Illinois',
  'Massachusetts',
  'Minnesota',
  'North Carolina',
  'Ohio',
  'Oregon',
  'Texas',
  'Washington',
];
export const FILING_KINDS = {
  'Auto rates': 'Actuarial memorandum, rate pages and five years of loss experience.',
  'Policy forms': 'Revised forms with a marked comparison and a readability score.',
  'Market conduct': 'Counts of claims opened, closed and in suit, with days to payment.',
  'Anti-fraud plan': 'SIU staffing, training hours and the year’s referrals.',
  'Premium tax': 'Direct written premium by line, less dividends and credits.',
};
export const FILING_STATUSES = ['Approved', 'Submitted', 'Due', 'Objection'] as const;

export interface Filing {
  id: string;
  state: string;
  kind: string;
  contents: string;
  due: When;
  status: (typeof FILING_STATUSES)[number];
  log: { at: When; title: string; detail: string }[];
}

const dice = seeded('insurance filings');
export const filings = collection<Filing>(
  'insurance.filings',
  STATES.flatMap((state) =>
    Object.entries(FILING_KINDS).map(([kind, contents]) => ({ state, kind, contents })),
  ).map((filing, index) => {
    const status =
      index % 19 === 0
        ? 'Objection'
        : dice.pick(['Approved', 'Approved', 'Approved', 'Submitted', 'Due'] as const);
    const due =
      status === 'Due' || status === 'Objection' ? dice.between(3, 60) : -dice.between(5, 90);
    const entry = (days: number, title: string, detail: string): Filing['log'][number] => ({
      at: day(Math.min(due, 0) - days),
      title,
      detail,
    });
    const log = [entry(40, 'Draft opened', 'Prepared by Regulatory Affairs.')];
    if (status !== 'Due')
      log.push(entry(16, 'Submitted', 'Sent with the filing fee and all exhibits.'));
    if (status === 'Approved') log.push(entry(1, 'Approved', 'Accepted as filed.'));
    if (status === 'Objection')
      log.push(entry(4, 'Objection letter', 'The examiner asks for the data behind Exhibit 3.'));
    return { id: `FIL-${2601 + index}`, ...filing, status, due: day(due), log };
  }),
);
