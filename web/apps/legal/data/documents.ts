import { workday, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { clients } from './clients';
import { SEEDED_MATTERS, type Matter } from './matters';

export const MARKS = ['Not privileged', 'Attorney-client', 'Work product'];
export const FORMS = ['Pleading', 'Letter', 'Memorandum'];

export interface Paper {
  id: string;
  matterId: string;
  title: string;
  form: string;
  mark: string;
  author: string;
  date: When;
  text: string;
}

const DRAFTS: [title: string, form: string, mark: number, text: (matter: Matter) => string][] = [
  [
    'Opposition to Pending Motion',
    'Pleading',
    0,
    (matter) =>
      `${matter.side} ${clients.findSeed(matter.clientId)?.name} opposes the motion of ${matter.opponent} and states as follows.\n1. The motion was filed without the conference that this Court’s scheduling order requires. Counsel offered three dates to confer, and received no answer.\n2. The relief sought is out of proportion to the needs of the case, and rests on facts that remain in genuine dispute.\n3. The moving party has shown no prejudice that the remaining discovery period cannot cure.\nWHEREFORE, the motion should be denied, with costs.`,
  ],
  [
    'Advice on Settlement',
    'Letter',
    1,
    (matter) =>
      `Dear ${clients.findSeed(matter.clientId)?.contact ?? ''}:\nWe have now reviewed the latest proposal from ${matter.opposingCounsel}. We recommend that you decline it, and that we answer once the depositions are complete.\nA trial before Judge ${matter.judge} is at least nine months away. We will make no offer without your authority.\nPlease do not forward this letter, since that may waive the privilege.`,
  ],
  [
    'Deposition Strategy',
    'Memorandum',
    2,
    (matter) =>
      `The witness for ${matter.opponent} should be taken through the chronology before seeing any exhibit.\nTwo internal messages contradict the verified discovery responses. Hold both until the testimony is fixed.\nOur weakest point is the delay in giving notice. Expect ${matter.opposingCounsel} to press it.`,
  ],
];

export const papers = collection(
  'legal.papers',
  SEEDED_MATTERS.flatMap((matter, place) =>
    DRAFTS.map(([title, form, mark, text], index): Paper => ({
      id: `DOC-${7300 - place * 3 - index}`,
      matterId: matter.id,
      title,
      form,
      mark: nth(MARKS, mark),
      author: matter.lead,
      date: workday(-1 - place - index * 4),
      text: text(matter),
    })),
  ),
);
