import { day, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { hcps } from './customers';
import { investigators, trials } from './trials';

export const THEMES = ['Efficacy', 'Safety', 'Dosing', 'Access', 'Evidence gap'];
export interface Insight {
  id: string;
  hcpId: string;
  territory: string;
  theme: string;
  text: string;
  on: When;
  state: string;
}

const HEARD: [theme: string, text: string][] = [
  [
    'Evidence gap',
    'Wants outcomes in patients over 80 before switching anyone who is stable on current therapy.',
  ],
  [
    'Access',
    'Step therapy adds about six weeks, and a third of patients never come back to start.',
  ],
  [
    'Dosing',
    'Unsure how to adjust when eGFR drifts between 30 and 45. The label table is hard to apply.',
  ],
  [
    'Efficacy',
    'Sees a response sooner in clinic than the trials reported, often by the first follow-up.',
  ],
  ['Safety', 'Colleagues disagree on how often to repeat liver tests after the first year.'],
  [
    'Evidence gap',
    'A head-to-head study would settle the pharmacy committee. Indirect comparisons have not.',
  ],
  ['Dosing', 'Once-daily dosing is the main reason that shift workers stay on treatment.'],
  ['Access', 'Rural patients wait over a week for the specialty pharmacy to deliver.'],
  [
    'Efficacy',
    'Asks whether the benefit lasts beyond two years, and when the extension will read out.',
  ],
  [
    'Evidence gap',
    'Would join a registry for patients with several comorbidities, whom the trials left out.',
  ],
  ['Safety', 'Needs clear guidance on pausing treatment around elective surgery.'],
  ['Access', 'The copay resets each January, and refills drop until spring.'],
];
export const insights = collection<Insight>(
  'pharma.insights',
  HEARD.map(([theme, text], index) => {
    const { id, territory } = nth(hcps.seed, index * 5 + 1);
    return {
      id: `MI-${340 - index}`,
      hcpId: id,
      territory,
      theme,
      text,
      on: day(-1 - index * 3),
      state: index < 5 || index === 8 ? 'New' : 'Reviewed',
    };
  }),
);

export const PUBLICATION_STATES = [
  'Concept',
  'Drafting',
  'Author review',
  'Submitted',
  'Published',
];
export interface Publication {
  id: string;
  trialId: string;
  title: string;
  kind: string;
  venue: string;
  author: string;
  state: string;
  due: When;
}

const PAPERS = [
  'Design and rationale',
  'Baseline characteristics',
  'Interim safety analysis',
  'Patient-reported outcomes',
];
const VENUES = [
  'Annals of Applied Therapeutics',
  'Ashgrove Clinical Congress',
  'Trial Methods Quarterly',
  'Northern Pharmacology Forum',
];
export const publications = collection<Publication>(
  'pharma.publications',
  trials.seed.flatMap(({ id, name }, study) =>
    PAPERS.slice(0, study < 3 ? 4 : 2).map((paper, index) => {
      const stage = Math.max(
        0,
        nth([4, 3, 4, 2, 4], study) - index - Number(study === 0 && index === 3),
      );
      return {
        id: `PUB-${210 + study * 4 + index}`,
        trialId: id,
        title: `${name}: ${paper}`,
        kind: nth(['Manuscript', 'Poster', 'Manuscript', 'Abstract'], index),
        venue: nth(VENUES, index),
        author: nth(investigators.seed, study * 6 + index).name,
        state: nth(PUBLICATION_STATES, stage),
        due: day((3.5 - stage) * 50 + study * 4),
      };
    }),
  ),
);
