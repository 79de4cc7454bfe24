import { day, type When } from '../../../kit/data/dates';
import { slot } from '../../../kit/state/visitor';

export interface Policy {
  title: string;
  version: string;
  owner: string;
  effective: When;
  summary: string;
  clauses: Record<string, string>;
}

export const POLICIES: Policy[] = [
  {
    title: 'Contractors and personal devices',
    version: '3.0',
    owner: 'Sam Whitlock',
    effective: day(-12),
    summary:
      'Company data stays in company systems, whoever is working on it and whoever owns the computer.',
    clauses: {
      Accounts:
        'Every contractor has an account in their own name, which ends with the contract. Never lend your sign-in to anyone, even for an afternoon.',
      'Personal devices':
        'You may read Internal material in a browser on your own computer. Do not download, print or photograph anything labeled Confidential or Restricted on a device that IT does not manage.',
      'Outside services':
        'Do not put company data into personal storage, personal mail or a public AI assistant. This includes samples that are only meant for testing.',
      'When something goes wrong':
        'Tell the IT help desk within one working day. A mistake that is reported promptly is not a disciplinary matter.',
    },
  },
  {
    title: 'Paid time off',
    version: '2.4',
    owner: 'Lucia Ferrante',
    effective: day(-140),
    summary: 'Everyone has 22 days of vacation a year, and we expect you to take them.',
    clauses: {
      'Earning and carrying over':
        'Vacation builds up with each pay period. Up to five unused days carry over, and must be taken by the end of March.',
      'Asking for time':
        'Give your manager notice of twice the length of the absence. They will answer within three working days.',
      Sickness:
        'Sick days do not come out of your vacation. After five days in a row, we ask for a note from a clinician.',
      Volunteering: 'You have two more paid days a year for a cause of your choice.',
    },
  },
  {
    title: 'Code of conduct',
    version: '5.1',
    owner: 'Ingrid Solberg',
    effective: day(-45),
    summary:
      'Towns drink the water that we measure. We are honest about our data and decent to each other.',
    clauses: {
      Respect:
        'Harassment and discrimination have no place here, in the office, in the field or online.',
      'Honest readings':
        'Never alter or hold back a measurement to please a customer, a regulator or a manager.',
      Gifts:
        'Offer nothing of value to a public official. Declare any gift worth more than $50 that you receive.',
      'Speaking up':
        'Raise a concern with any manager or with People Operations. Retaliation is grounds for dismissal.',
    },
  },
  {
    title: 'Hybrid work',
    version: '1.8',
    owner: 'Ingrid Solberg',
    effective: day(-230),
    summary: 'Teams meet in person two days a week, and choose those days together.',
    clauses: {
      'Shared hours':
        'Be reachable from 10 AM to 2 PM Mountain Time. Arrange the rest of the day as suits your work.',
      'Your home office':
        'A stipend of $40 is paid with each payslip. IT supplies a monitor, a keyboard and a headset.',
      'Working elsewhere':
        'You may work from another state for 20 days a year. Ask first before working abroad, since it affects tax.',
    },
  },
  {
    title: 'Travel and expenses',
    version: '4.2',
    owner: 'Helen Achebe',
    effective: day(-310),
    summary: 'Spend what the work needs, and keep the receipt.',
    clauses: {
      'Getting there':
        'Book economy fares two weeks ahead where you can. Field crews may rent a vehicle that suits the road.',
      'Meals and lodging': 'We cover up to $75 a day for meals and $220 a night for a room.',
      Claims:
        'Claim within 30 days, with a receipt for anything over $25. Approved claims are repaid within two weeks.',
    },
  },
  {
    title: 'Parental leave',
    version: '2.0',
    owner: 'Lucia Ferrante',
    effective: day(-400),
    summary: 'Every new parent has 16 weeks at full pay, by birth, adoption or fostering.',
    clauses: {
      'Taking leave':
        'Take it in one or two blocks within the first year. Tell us 60 days ahead if you can.',
      Benefits: 'Your health coverage and retirement match continue throughout.',
      'Coming back': 'For your first month back, you may work four days a week at full pay.',
    },
  },
];

/** The day on which each policy was acknowledged, by title. */
export const acknowledged = slot<Record<string, When>>('data', 'intranet.acknowledged', {
  'Paid time off': day(-133),
  'Hybrid work': day(-221),
  'Travel and expenses': day(-300),
  'Parental leave': day(-388),
});
