import { money, whole } from '../../../../kit/data/numbers';
import { PLANS, PLAN_NAMES } from '../customers';
import type { Article } from './article';

const { Plus, Family } = PLANS;

export const UPGRADE_ARTICLES: Article[] = [
  {
    id: 'upgrading-account',
    number: 'KB-4002',
    queue: 'Upgrades',
    title: 'Upgrade or downgrade an account',
    summary: 'Compare the plans, quote the prorated charge, and get consent.',
    daysSinceReview: 15,
    votes: [88, 7],
    sections: [
      {
        heading: 'The plans',
        table: [
          ['Plan', 'Per month', 'Storage', 'VPN devices'],
          ...PLAN_NAMES.map((plan) => [
            plan,
            money(PLANS[plan].price),
            `${whole(PLANS[plan].gigabytes)} GB`,
            String(PLANS[plan].devices),
          ]),
        ],
      },
      {
        heading: 'Make the change',
        steps: [
          'Verify the caller, and check that the account is not past due.',
          'Suggest the smallest plan that leaves a fifth of its storage free.',
          'State the new monthly price, and wait for a clear yes on the recording.',
          'Choose Change plan. The new limits apply at once, and the billing date stays.',
        ],
      },
      {
        heading: 'Proration',
        text: `They pay the difference for the days that are left. Going from Plus to Family halfway through a month adds ${money((Family.price - Plus.price) / 2)} to the next invoice.`,
        note: 'A downgrade is refused while the account holds more than the smaller plan allows. We never delete files to make them fit.',
      },
    ],
  },
  {
    id: 'new-features',
    number: 'KB-4020',
    queue: 'Upgrades',
    title: 'New features in version 8.4',
    summary: 'Rewind, file requests and split tunneling: who has them, and known issues.',
    daysSinceReview: 2,
    votes: [37, 3],
    sections: [
      {
        heading: 'What is new',
        table: [
          ['Feature', 'What it does', 'Plans'],
          ['Rewind', 'Returns a folder to any moment in the last 30 days', 'Plus and up'],
          ['File requests', 'Collects files from people with no account', 'All'],
          ['Split tunneling', 'Lets chosen apps bypass the VPN', 'Family and Studio'],
          ['Expiring links', 'Ends a shared link on a set date', 'All'],
        ],
        note: 'The update reaches customers over two weeks. Anyone can have it now through Help, Check for updates.',
      },
      {
        heading: 'Walk a caller through Rewind',
        steps: [
          'On the website, open the folder and choose Rewind from its menu.',
          'On the activity graph, pick a point just before the unwanted change.',
          'Review the list of files, and confirm. A rewind can itself be undone.',
        ],
      },
      {
        heading: 'Known issues',
        text: 'Split tunneling needs a reconnect after each change to its list. Rewind skips folders that someone else owns, so that owner has to run it.',
      },
    ],
  },
];
