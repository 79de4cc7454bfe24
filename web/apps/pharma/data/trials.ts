import { day, type When } from '../../../kit/data/dates';
import { people, type Person } from '../../../kit/data/people';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';

export const STUDY_STATES = ['Start-up', 'Enrolling', 'Follow-up', 'Database lock', 'Closed'];

export interface Trial {
  id: string;
  name: string;
  phase: string;
  drug: string;
  indication: string;
  endpoint: string;
  state: string;
  version: number;
  /** Subjects to randomize, over `span` days from `opened`. */
  target: number;
  opened: When;
  span: number;
}

export const trials = collection<Trial>('pharma.trials', [
  {
    id: 'HLV-301',
    name: 'MERIDIAN',
    phase: 'III',
    drug: 'ravetolimab',
    indication: 'moderate to severe ulcerative colitis',
    endpoint: 'Clinical remission by modified Mayo score at Week 32',
    state: 'Enrolling',
    version: 4,
    target: 96,
    opened: day(-330),
    span: 450,
  },
  {
    id: 'HLV-204',
    name: 'LANTERN',
    phase: 'II',
    drug: 'oxafenidone',
    indication: 'idiopathic pulmonary fibrosis',
    endpoint: 'Change from baseline in forced vital capacity at Week 32',
    state: 'Enrolling',
    version: 2,
    target: 60,
    opened: day(-270),
    span: 390,
  },
  {
    id: 'HLV-312',
    name: 'HARBOR',
    phase: 'III',
    drug: 'imlocitinib',
    indication: 'active psoriatic arthritis',
    endpoint: 'ACR20 response at Week 16',
    state: 'Follow-up',
    version: 5,
    target: 48,
    opened: day(-420),
    span: 300,
  },
  {
    id: 'HLV-118',
    name: 'EMBER-1',
    phase: 'Ib',
    drug: 'belcarisertib',
    indication: 'treatment-resistant hypertension',
    endpoint: 'Incidence of treatment-emergent adverse events',
    state: 'Enrolling',
    version: 1,
    target: 30,
    opened: day(-150),
    span: 330,
  },
  {
    id: 'HLV-402',
    name: 'TIDEWATER',
    phase: 'IV',
    drug: 'pertagliptin',
    indication: 'type 2 diabetes with renal impairment',
    endpoint: 'Change from baseline in HbA1c at Week 24',
    state: 'Enrolling',
    version: 3,
    target: 76,
    opened: day(-210),
    span: 450,
  },
]);

export interface Investigator extends Person {
  id: string;
  institution: string;
  gcpUntil: When;
  /** Since the last scheduled payment run. */
  released: number;
}

const dice = seeded('pharma sites');
const CAMPUSES = ['Alderbrook', 'St. Brennock', 'Caldermoor', 'Dunhaven', 'Eastmere', 'Fenwright'];
const SETTINGS = ['University Hospital', 'Clinical Research', 'Medical Center'];
export const investigators = collection<Investigator>(
  'pharma.investigators',
  people(dice, 18, 'sites.example').map((person, index) => ({
    ...person,
    ...(index === 0 && { name: 'Helena Brandvold', email: 'helena.brandvold@sites.example' }),
    id: `INV-${501 + index}`,
    institution: `${nth(CAMPUSES, index)} ${nth(SETTINGS, index + Math.floor(index / 6))}`,
    gcpUntil: day(index === 4 || index === 10 ? -dice.between(3, 30) : dice.between(40, 700)),
    released: 0,
  })),
);

export interface Site {
  id: string;
  trialId: string;
  investigatorId: string;
  state: string;
  monitor: string;
  monitored: When;
  queries: number;
}

export const sites = collection<Site>(
  'pharma.sites',
  trials.seed.flatMap(({ id }, study) =>
    times(6, (index) => ({
      id: String(101 + study * 100 + index),
      trialId: id,
      investigatorId: `INV-${501 + ((study * 6 + index) % 18)}`,
      state: index === 4 && study < 2 ? 'On hold' : 'Active',
      monitor: nth(['Celia Marsh', 'Devon Achebe'], index),
      monitored: day(-dice.between(4, 70)),
      queries: dice.between(0, 14),
    })),
  ),
);

export interface StudyDocument {
  id: string;
  trialId: string;
  title: string;
  zone: string;
  version: string;
  state: string;
}

const ESSENTIAL: [title: string, zone: string][] = [
  ['Monitoring plan', '01 Trial management'],
  ["Investigator's brochure", '02 Central documents'],
  ['Informed consent form', '02 Central documents'],
  ['IRB approval letter', '04 IRB'],
  ['Pharmacy manual', '06 Trial supplies'],
  ['Safety management plan', '07 Safety reporting'],
  ['Statistical analysis plan', '11 Statistics'],
];
export const studyDocuments = collection<StudyDocument>(
  'pharma.documents',
  trials.seed.flatMap(({ id }, study) =>
    ESSENTIAL.map(([title, zone], index) => {
      const draft = (index + study) % 4 === 2;
      return {
        id: `TMF-0${4100 + study * 20 + index}`,
        trialId: id,
        title,
        zone,
        version: `${dice.between(1, 4)}.${draft ? 2 : 0}`,
        state: draft ? 'In review' : 'Approved',
      };
    }),
  ),
);
