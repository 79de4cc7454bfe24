import { unaccented } from '../../../../src/core/text';
import { workday } from '../../../kit/data/dates';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { clients } from './clients';
import { NAMES } from './firm';

export const COURTS = [
  'District Court for the Northern District of Alden',
  'Superior Court of Corliss County',
  'Court of Chancery of the State of Alden',
];
export const AREAS = [
  'Personal injury',
  'Commercial',
  'Employment',
  'Real property',
  'Intellectual property',
  'Construction',
];

export interface Matter {
  id: string;
  name: string;
  clientId: string;
  side: 'Plaintiff' | 'Defendant';
  opponent: string;
  area: string;
  court: string;
  caseNumber: string;
  judge: string;
  lead: string;
  opposingCounsel: string;
  stage: string;
  /** The client's confidential limit in a settlement. */
  authority: number;
  lastOffer: number;
}
export const STAGES = ['Pleadings', 'Discovery', 'Motions', 'Mediation', 'Trial'];

const CASES: [
  name: string,
  client: number,
  side: Matter['side'],
  opponent: string,
  area: number,
][] = [
  ['Whitcombe v. Dravenmoor Freight', 201, 'Plaintiff', 'Dravenmoor Freight Lines, Inc.', 0],
  ['Brackenridge v. Tessaly Dyeworks', 202, 'Plaintiff', 'Tessaly Dyeworks Ltd.', 1],
  ['Okonkwo v. Verrick Analytics', 203, 'Plaintiff', 'Verrick Analytics Corp.', 2],
  ['Gannet Wharf v. Larchmere', 204, 'Defendant', 'Gannet Wharf Partners LP', 3],
  ['Quillfeather v. Lumenwick', 205, 'Plaintiff', 'Lumenwick Devices, Inc.', 4],
  ['Achterberg v. Corvane Title', 206, 'Plaintiff', 'Corvane Title Company', 3],
  ['Hollin Court v. Stonecrop', 207, 'Defendant', 'Hollin Court Owners Association', 5],
  ['Villareal v. Ashgrove Transit', 208, 'Plaintiff', 'Ashgrove Transit Company', 0],
  ['Dunleavy v. Pennywhistle Foods', 209, 'Defendant', 'Marcus Dunleavy', 2],
  ['Orrery Capital v. Brackenridge', 202, 'Defendant', 'Orrery Capital LLC', 1],
];

const dice = seeded('legal matters');
export const SEEDED_MATTERS = CASES.map(([name, client, side, opponent, area], index): Matter => {
  const authority = 5000 * dice.between(40, 190);
  return {
    id: `M-${1042 - index}`,
    name,
    clientId: `CL-${client}`,
    side,
    opponent,
    area: nth(AREAS, area),
    court: nth(COURTS, index),
    caseNumber: `${workday(-120).slice(2, 4)}-CV-0${4417 - index * 137}`,
    judge: nth(['Miriam T. Osgood', 'Alan R. Desrosiers', 'Priya N. Halloran'], index),
    lead: nth(NAMES, index % 2),
    opposingCounsel: dice.pick(['Garrow & Stroud LLP', 'Tennant Vale PC', 'Isherwood Crane LLP']),
    stage: nth(['Discovery', 'Motions', 'Mediation'], index),
    authority,
    lastOffer: Math.round(authority * (side === 'Plaintiff' ? 0.6 : 1.5)),
  };
});
export const matters = collection('legal.matters', SEEDED_MATTERS);
export const matterOf = ({ matterId }: { matterId: string }): Matter =>
  matters.find(matterId) as Matter;
export const matterName = (row: { matterId: string }): string => matterOf(row).name;

/** The matter that the header's switcher has chosen, or none for the whole firm. */
export const scope = slot('view', 'legal.scope', '');

export function useScope(): Matter | undefined {
  const id = scope.use();
  return matters.use().find((each) => each.id === id);
}

export function useScoped<Row extends { matterId: string }>(rows: readonly Row[]): readonly Row[] {
  const matter = useScope();
  return matter ? rows.filter(({ matterId }) => matterId === matter.id) : rows;
}

export interface Conflict {
  name: string;
  role: string;
  adverse: boolean;
}

const FILLER = new Set(['inc', 'llc', 'llp', 'ltd', 'corp', 'company', 'the', 'and']);
const wordsOf = (name: string): string[] =>
  unaccented(name)
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word && !FILLER.has(word));

/** The parties whose name holds this one, or is held by it, whatever the order or corporate suffix. */
export function conflictsWith(name: string): Conflict[] {
  const wanted = wordsOf(name);
  const covers = (all: string[], part: string[]): boolean =>
    part.length > 0 && part.every((word) => all.some((each) => each.startsWith(word)));
  return [
    ...matters.all().map((matter) => ({
      name: matter.opponent,
      role: `Adverse party in ${matter.name}`,
      adverse: true,
    })),
    ...clients
      .all()
      .map((client) => ({ name: client.name, role: 'Current client', adverse: false })),
    ...clients
      .all()
      .filter((client) => client.contact !== client.name)
      .map((client) => ({
        name: client.contact,
        role: `Officer of ${client.name}`,
        adverse: false,
      })),
  ].filter((party) => covers(wordsOf(party.name), wanted) || covers(wanted, wordsOf(party.name)));
}
