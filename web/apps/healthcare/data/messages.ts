import { now, type When } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import type { Post } from '../../../kit/views/inbox';
import { isCritical } from './labs';
import { PATIENTS, fullName, type Charted, type Patient } from './patients';
import { filedRecords } from './records';
import { NURSE } from './staff';

export const FOLDERS = [
  'Lab Reports',
  'Refill Requests',
  'Patient Advice',
  'Staff Messages',
] as const;

export interface Message extends Charted {
  folder: (typeof FOLDERS)[number];
  subject: string;
  at: When;
  posts: Post[];
  urgent?: boolean;
  /** Of a lab report. */
  recordId?: string;
  /** Of a refill request. */
  medication?: string;
  done?: boolean;
}
type Draft = Omit<Message, 'id'>;

const ADVICE = [
  [
    'Dizzy in the mornings',
    'For about a week I have felt light-headed when I first stand up. It passes in a minute. Could it be one of my tablets?',
  ],
  [
    'Traveling next month',
    'I will be abroad for five weeks. Can I get an early refill, and a letter that lists my medicines?',
  ],
  [
    'Missed two doses',
    'I left my pills at my daughter’s over the weekend. Should I take extra to catch up?',
  ],
  [
    'Form for my employer',
    'My employer needs a form about time off for appointments. Can I leave it at the front desk?',
  ],
  ['Flu shot', 'Is it all right to have the flu shot on the same day as my blood test?'],
] as const;
const STAFF = [
  [
    'Febrile in room 4',
    'Three days of cough and fever. SpO2 was 89% on arrival and is better on 2 L. STAT labs and a chest film are back. Please see her next.',
  ],
  [
    'Interpreter booked',
    'A video interpreter is booked for the next visit. Please allow ten more minutes.',
  ],
  [
    'Payer wants notes',
    'The payer asks for the last two visit notes before it will authorize the referral.',
  ],
  [
    'Outside records are in',
    'The discharge summary from the other hospital has been scanned. Two doses differ from our list.',
  ],
] as const;

function note(
  { id }: Patient,
  folder: Message['folder'],
  from: string,
  [subject, text]: readonly [string, string],
  minutesAgo: number,
): Draft {
  const at = now(-minutesAgo);
  return { patientId: id, folder, subject, at, posts: [{ from, at, text }] };
}

const drafts: Draft[] = [
  ...PATIENTS.slice(0, 9).flatMap((patient) => {
    const record = filedRecords(patient).find(({ results }) => results.some(({ flag }) => flag));
    return record
      ? {
          patientId: patient.id,
          folder: 'Lab Reports' as const,
          subject: record.title,
          at: record.date,
          posts: [],
          recordId: record.id,
          urgent: record.results.some(({ flag }) => isCritical(flag)),
        }
      : [];
  }),
  ...PATIENTS.slice(9, 15).map((patient, index) => {
    const medication = nth(patient.condition.medications, index);
    return {
      ...note(
        patient,
        'Refill Requests',
        'Canal Street Pharmacy',
        [medication, 'No refills remain. Please authorize a 90-day supply.'],
        50 + index * 310,
      ),
      medication,
    };
  }),
  ...ADVICE.map((words, index) => {
    const patient = nth(PATIENTS, 15 + index);
    return note(patient, 'Patient Advice', fullName(patient), words, 95 + index * 420);
  }),
  ...STAFF.map((words, index) => ({
    ...note(nth(PATIENTS, index * 5), 'Staff Messages', NURSE, words, 8 + index * 260),
    urgent: index === 0,
  })),
];

export const messages = collection<Message>(
  'healthcare.messages',
  drafts.map((draft, index) => ({ ...draft, id: `M-${101 + index}` })),
);
