import { toCsv } from '../../../../src/core/csv';
import { day, type When } from '../../../kit/data/dates';
import { totalsBy } from '../../../kit/data/numbers';
import { collection } from '../../../kit/state/collection';
import { EMPLOYEES } from './people';
import { ROOMS } from './rooms';
import { ORDERS } from './sales';

/** From the least sensitive to the most. */
export const LABELS = ['Public', 'Internal', 'Confidential', 'Restricted'] as const;
export type Label = (typeof LABELS)[number];
type Cells = (string | number)[][];

export interface LibraryFile {
  id: string;
  name: string;
  folder: string;
  label: Label;
  owner: string;
  modified: When;
  content: string | Cells;
  reason?: string;
}

const totals = (list: ReturnType<typeof totalsBy>): Cells =>
  list.map(({ label, value }) => [label, value]);
const ROWS: [name: string, folder: string, label: Label, owner: string, content: string | Cells][] =
  [
    [
      'Salary review',
      'People',
      'Restricted',
      'Ingrid Solberg',
      [
        ['Name', 'Department', 'Salary'],
        ...EMPLOYEES.map(({ name, department, salary }) => [name, department, salary]),
      ],
    ],
    [
      'HR migration plan',
      'People',
      'Confidential',
      'Nadia Okonkwo',
      'Weeks 1 and 2: map every field, using invented records only.\n\nWeeks 3 to 5: load one department at a time, and have its head check the result.\n\nWeek 6: move bank details, run payroll in both systems, and close the contractor account.',
    ],
    [
      'Bookings by customer',
      'Sales',
      'Confidential',
      'Marcus Bell',
      [
        ['Customer', 'Bookings'],
        ...totals(
          totalsBy(
            ORDERS,
            ({ customer }) => customer,
            ({ amount }) => amount,
          ),
        ),
      ],
    ],
    [
      'River buoy data sheet',
      'Engineering',
      'Public',
      'Tomas Havel',
      'Measures turbidity, temperature, conductivity and dissolved oxygen every five minutes.\n\nRuns for 14 months on one battery, and reports by radio over as much as nine miles.',
    ],
    [
      'Board briefing',
      'Finance',
      'Restricted',
      'Helen Achebe',
      'We propose to buy Stillwell Probes, a maker of groundwater sensors, for $6.4 million in cash.\n\nTheir staff have not been told. Nothing may be said outside the board until both sides sign.',
    ],
    [
      'Headcount by department',
      'People',
      'Internal',
      'Nadia Okonkwo',
      [['Department', 'People'], ...totals(totalsBy(EMPLOYEES, ({ department }) => department))],
    ],
    [
      'Firmware signing procedure',
      'Engineering',
      'Confidential',
      'Pooja Menon',
      'Two engineers must be present. Build from a tagged release, compare checksums on separate machines, then sign with the hardware key from the safe.\n\nRelease to five test buoys and wait a day before going further.',
    ],
    [
      'First week checklist',
      'People',
      'Internal',
      'Lucia Ferrante',
      'Day 1: collect your badge and laptop, and have lunch with your team.\n\nDay 2: choose your benefits and read the handbook.\n\nBy day 5: calibrate a probe in the wet lab, whatever your job is.',
    ],
    [
      'Discount guidelines',
      'Sales',
      'Confidential',
      'Marcus Bell',
      'Account executives may give up to 8%, and directors up to 15%. Anything more goes to Finance.\n\nInstallation is never discounted.',
    ],
    [
      'Denver room list',
      'Workplace',
      'Internal',
      'Jonah Reyes',
      [['Room', 'Seats', 'Notes'], ...ROOMS.map(({ name, seats, about }) => [name, seats, about])],
    ],
    [
      'Month-end close',
      'Finance',
      'Internal',
      'Nora Pike',
      'Day 1: lock invoices and expenses.\n\nDay 3: reconcile the bank and payroll.\n\nDay 5: send each department head their report.',
    ],
    [
      'Company fact sheet',
      'Sales',
      'Public',
      'Adele Fontenot',
      'Tidewell makes sensors that tell towns, farms and fisheries what is in their water.\n\nWe work from Denver, Portland and Raleigh.',
    ],
  ];

export const files = collection<LibraryFile>(
  'intranet.files',
  ROWS.map(([name, folder, label, owner, content], index) => ({
    id: `D-${101 + index}`,
    name,
    folder,
    label,
    owner,
    content,
    modified: day(-1 - index * index),
  })),
);

export const fileNameOf = ({ name, content }: LibraryFile): string =>
  `${name}.${typeof content === 'string' ? 'txt' : 'csv'}`;
export const textOf = ({ content }: LibraryFile): string =>
  typeof content === 'string' ? content : toCsv(content);
