import { at, day, onWorkday, workday, type When } from '../../../kit/data/dates';
import { nth, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { deadlineAfter } from './court-days';
import { SEEDED_MATTERS, useScoped } from './matters';

export interface Filing {
  id: string;
  matterId: string;
  filed: When;
  kind: string;
  text: string;
  by: string;
  response: string;
  /** Empty if it needs no response. */ due: When;
  met: boolean;
}
export interface Appearance {
  id: string;
  matterId: string;
  title: string;
  start: When;
  place: string;
}

/** What each kind of paper calls for, and within how many days of service. */
export const RULES: Record<string, [response: string, days: number] | undefined> = {
  Motion: ['Opposition', 14],
  Opposition: ['Reply', 7],
  Complaint: ['Answer', 21],
  Interrogatories: ['Responses', 30],
  Answer: undefined,
  Order: undefined,
  Notice: undefined,
};

export function responseTo(
  kind: string,
  served: When,
  mailed = false,
): Pick<Filing, 'response' | 'due'> {
  const rule = RULES[kind];
  return rule
    ? { response: rule[0], due: deadlineAfter(served, rule[1], mailed) }
    : { response: '', due: '' };
}

const HISTORY: [age: number, kind: string, by: string, text: string][] = [
  [110, 'Complaint', 'Plaintiff', 'for damages, with jury demand. Summons issued.'],
  [96, 'Answer', 'Defendant', 'with affirmative defenses.'],
  [78, 'Order', 'Court', 'setting the discovery schedule and pretrial conference.'],
  [52, 'Notice', 'Plaintiff', 'of deposition, with a request for documents.'],
  [11, 'Interrogatories', 'Defendant', '(first set), with certificate of service.'],
];
const MOTIONS = [
  'to compel production of documents.',
  'for partial summary judgment.',
  'for a protective order.',
  'to exclude expert testimony.',
];

export const filings = collection(
  'legal.filings',
  SEEDED_MATTERS.flatMap(({ id: matterId, side }, place) =>
    [
      ...HISTORY,
      [1, 'Motion', side === 'Plaintiff' ? 'Defendant' : 'Plaintiff', nth(MOTIONS, place)] as const,
    ].map(([age, kind, by, text], index): Filing => {
      const filed = workday(-age - place * (age > 1 ? 2 : 1));
      const answer = responseTo(kind, filed);
      return {
        id: `F-${1000 + place * 10 + index}`,
        matterId,
        filed,
        kind,
        by,
        text,
        ...answer,
        met: answer.due < day(),
      };
    }),
  ),
);

/** Oldest first, which is the order that the clerk numbers them in. */
export const docketOf = (all: readonly Filing[], id: string): Filing[] =>
  all
    .filter(({ matterId }) => matterId === id)
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));

const SITTINGS = [
  ['Status conference', 'Courtroom 4B'],
  ['Deposition', 'Conference room A'],
  ['Motion hearing', 'Courtroom 11'],
  ['Mediation', 'Alden Dispute Center'],
  ['Client meeting', 'Conference room B'],
  ['Pretrial conference', 'Chambers'],
  ['Expert interview', 'Video'],
] as const;
export const appearances = collection(
  'legal.appearances',
  times(32, (index): Appearance => {
    const [title, place] = nth(SITTINGS, index);
    return {
      id: `E-${100 + index}`,
      matterId: nth(SEEDED_MATTERS, index * 3).id,
      title,
      place,
      start: at(
        onWorkday(workday(Math.round(index * 1.5) - 22)),
        nth([9, 10, 14], index),
        index % 2 ? 30 : 0,
      ),
    };
  }),
);

export const useOpenDeadlines = (): Filing[] =>
  useScoped(filings.use())
    .filter(({ due, met }) => due && !met)
    .toSorted((a, b) => a.due.localeCompare(b.due));
