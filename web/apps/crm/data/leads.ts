import { day, plusDays, workday, type When } from '../../../kit/data/dates';
import { domainOf, emailOf, people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { INDUSTRIES, accountDefaults, accounts, contacts, seededContactAt } from './accounts';
import {
  SEEDED_OPPORTUNITIES,
  isOpen,
  opportunities,
  seatsOf,
  type Opportunity,
} from './opportunities';
import { SELLERS } from './team';

export interface Campaign {
  id: string;
  name: string;
  source: string;
  status: string;
  starts: When;
  budget: number;
  spent: number;
}
export interface Lead {
  id: string;
  name: string;
  title: string;
  company: string;
  industry: string;
  email: string;
  phone: string;
  campaignId: string;
  status: string;
  score: number;
  owner: string;
  created: When;
  opportunityId?: string;
}

export const CAMPAIGN_STATUSES = ['Planned', 'In Progress', 'Completed'];

const SEEDED_CAMPAIGNS = (
  [
    ['Operations Leaders Summit', 'Trade show', -74, 86_000, 91_400],
    ['Closing the books faster', 'Webinar', -38, 9000, 7650],
    ['Always-on paid search', 'Web', -120, 120_000, 83_200],
    ['Integrator co-marketing', 'Partner referral', -55, 30_000, 18_900],
    ['Named accounts, wave two', 'Outbound', -21, 24_000, 9300],
    ['Customer roadshow', 'Trade show', 33, 64_000, 0],
  ] as const
).map(([name, source, offset, budget, spent], index): Campaign => ({
  id: `CMP-${41 + index}`,
  name,
  source,
  budget,
  spent,
  starts: workday(offset),
  status: offset > 0 ? 'Planned' : index < 2 ? 'Completed' : 'In Progress',
}));
export const campaigns = collection('crm.campaigns', SEEDED_CAMPAIGNS);

const dice = seeded('crm leads');
const FIRSTS =
  'Wexford Ambry Stonecrop Dovetail Ironbark Calloway Merrow Thistledown Pinnock Ravelin Sablewood Upland'.split(
    ' ',
  );
const SECONDS = ['Fabrication', 'Clinics', 'Lending', 'Markets', 'Power', 'Haulage', 'Labs'];

const FRESH = people(dice, 24).map(({ name, phone }, index): Lead => {
  const company = `${nth(FIRSTS, index)} ${nth(SECONDS, index)}`;
  return {
    id: `L-${4001 + index}`,
    name,
    phone,
    company,
    industry: nth(INDUSTRIES, index),
    email: emailOf(name, domainOf(company)),
    title: dice.pick([
      'Operations Manager',
      'IT Director',
      'Controller',
      'Head of Procurement',
      'Founder',
    ]),
    campaignId: dice.pick(SEEDED_CAMPAIGNS.slice(0, -1)).id,
    status: nth(['Working', 'New', 'Nurturing', 'New', 'Working', 'Unqualified'], index),
    score: index === 0 ? 97 : dice.between(18, 92),
    owner: nth(SELLERS, index),
    created: day(-dice.between(0, 20)),
  };
});

/** A prospect's first open deal began as a lead from the campaign of the deal's source. */
const CONVERTED = accounts.seed.flatMap((account, index): Lead[] => {
  const deal = SEEDED_OPPORTUNITIES.find((each) => each.accountId === account.id && isOpen(each));
  const campaign = SEEDED_CAMPAIGNS.find(({ source }) => source === deal?.source);
  if (account.type !== 'Prospect' || !deal || !campaign) return [];
  const { name, title, email, phone } = seededContactAt(account.id, 1);
  return [
    {
      id: `L-${3901 + index}`,
      name,
      title,
      email,
      phone,
      company: account.name,
      industry: account.industry,
      owner: account.owner,
      campaignId: campaign.id,
      status: 'Converted',
      score: dice.between(60, 84),
      created: plusDays(campaign.starts, 7),
      opportunityId: deal.id,
    },
  ];
});

export const leads = collection('crm.leads', [...FRESH, ...CONVERTED]);

/** A company that is already an account is not made twice. */
export function convert(
  lead: Lead,
  { account, deal, seats, closes }: { account: string; deal: string; seats: number; closes: When },
): Opportunity {
  const { name, title, email, phone, owner, industry } = lead;
  const { id: accountId } =
    accounts.all().find((each) => each.name.toLowerCase() === account.toLowerCase()) ??
    accounts.add({
      ...accountDefaults(account),
      name: account,
      industry,
      owner,
      phone,
      type: 'Prospect',
    });
  contacts.add({ accountId, name, title, email, phone, role: 'Champion', since: day() });
  const opportunity = opportunities.add({
    accountId,
    owner,
    closes,
    name: deal,
    stage: 'Qualification',
    lines: [seatsOf(seats)],
    source: campaigns.find(lead.campaignId)?.source ?? 'Web',
    nextStep: 'Book an intro with the sponsor',
  });
  leads.update(lead.id, { status: 'Converted', opportunityId: opportunity.id });
  return opportunity;
}
