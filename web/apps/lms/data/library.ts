import { day, type When } from '../../../kit/data/dates';
import { people } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { ME } from './university';

export const LOAN_DAYS = 28;
export const MOST_HOLDS = 3;

export interface Title {
  id: string;
  title: string;
  author: string;
  subject: string;
  year: number;
  callNumber: string;
  copies: number;
  /** Copies that other patrons have out. */
  out: number;
  /** The queue, first come first. */
  holds: string[];
  /** When my own copy is due, if I have one. */
  due: When;
  renewed: boolean;
}

const SHELVES = [
  ['Ecology', 'QH541', 'The Sidewalk Forest', 'Coyotes After Dark', 'A Field Guide to Vacant Lots'],
  ['Hydrology', 'GB980', 'Where the Rain Goes', 'Buried Creeks', 'Marsh Arithmetic'],
  ['Statistics', 'QA276', 'Honest Error Bars', 'Sampling in the Wild'],
  ['Geography', 'GA105', 'Flattening the Globe', 'An Atlas of Errands'],
  ['Economics', 'HC79', 'The Price of Shade', 'Ledgers of the Commons'],
  ['Writing', 'T11', 'Plain Words for Hard Things', 'The Second Draft'],
];

const dice = seeded('lms library');
const authors = people(dice, 20);
export const titles = collection<Title>(
  'lms.titles',
  SHELVES.flatMap(([subject = '', shelf, ...names]) =>
    names.map((title) => ({ title, subject, shelf })),
  ).map(({ shelf, ...book }, index) => {
    const [{ name, family }, year, copies] = [
      nth(authors, index),
      dice.between(1998, 2023),
      dice.between(2, 4),
    ];
    const isOut = index % 3 === 0;
    return {
      ...book,
      id: `B-${101 + index}`,
      author: name,
      year,
      copies,
      callNumber: `${shelf} .${family.charAt(0)}${dice.digits(2)} ${year}`,
      out: isOut ? copies : dice.between(0, copies - 1),
      holds: isOut ? [nth(authors, 19 - (index % 5)).name, ...(index === 6 ? [ME] : [])] : [],
      due: index % 6 === 4 ? day(index) : '',
      renewed: false,
    };
  }),
);

export const onShelf = ({ copies, out, due }: Title): number => copies - out - (due ? 1 : 0);
