import { daysFromToday } from '../../../kit/data/dates';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import type { ChartRecord } from './chart-record';
import { historyOf } from './history';
import type { Result } from './labs';
import { inChart, type Charted, type Patient } from './patients';

/** Amended assessments, by `recordKey`. */
export const amendments = slot<Record<string, string>>('data', 'healthcare.amendments', {});
export const recordKey = (patient: Patient, record: ChartRecord): string =>
  `${patient.id}/${record.id}`;

/** The notes that the visitor has signed. */
export const notes = collection<Charted & ChartRecord>('healthcare.notes', []);

const histories = new Map<Patient, ChartRecord[]>();

/** The chart before the visitor's changes, newest first. */
export function filedRecords(patient: Patient): ChartRecord[] {
  const records =
    histories.get(patient) ?? historyOf(patient).toSorted((a, b) => b.date.localeCompare(a.date));
  histories.set(patient, records);
  return records;
}

/** Newest first, with the visitor's notes and amendments. */
export function useRecords(patient: Patient): ChartRecord[] {
  const amended = amendments.use();
  const written = inChart(notes.use(), patient).map((note) => ({ ...note, id: `note-${note.id}` }));
  return [...written, ...filedRecords(patient)]
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .map((record) => {
      const assessment = amended[recordKey(patient, record)];
      return assessment === undefined ? record : { ...record, assessment, status: 'Amended' };
    });
}

const NEW_FOR_DAYS = 40;

/** Recent lab reports that nobody has signed off. */
export const unreviewed = (patient: Patient, done: string[]): ChartRecord[] =>
  filedRecords(patient).filter(
    (record) =>
      record.kind === 'Lab' &&
      daysFromToday(record.date) > -NEW_FOR_DAYS &&
      !done.includes(recordKey(patient, record)),
  );

export const latestResult = (patient: Patient, name: string): Result | undefined =>
  filedRecords(patient)
    .flatMap(({ results }) => results)
    .find((result) => result.name === name);
