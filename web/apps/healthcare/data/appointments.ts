import { range } from 'd3-array';
import { at, day, dayOf, time, toDate, workday, type When } from '../../../kit/data/dates';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { PATIENTS, nameOf, patientOf, type Charted, type Patient } from './patients';

export const VISIT_TYPES = ['Office', 'Video', 'Telephone'] as const;
export type Status = 'Completed' | 'Roomed' | 'Arrived' | 'Scheduled';

export interface Appointment extends Charted {
  start: When;
  minutes: number;
  clinician: string;
  type: (typeof VISIT_TYPES)[number];
  reason: string;
  status: Status;
}

/** The ids of the patients whom the visitor has checked in. */
export const checkedIn = slot<string[]>('data', 'healthcare.checkedIn', []);

export const IN_CLINIC = [
  ...PATIENTS.slice(1, 5),
  ...PATIENTS.slice(0, 1),
  ...PATIENTS.slice(5, 14),
];
const MORNING: Status[] = ['Completed', 'Completed', 'Completed', 'Roomed', 'Roomed', 'Arrived'];
/** Half hours from 8:00, with none at lunch. */
const SLOTS = range(18).filter((half) => half !== 8 && half !== 9);

/** Goes round a condition's reasons from patient to patient and from day to day. */
function reasonFor(patient: Patient, type: Appointment['type'], offset: number): string {
  const { visit, reasons } = patient.condition;
  const place = PATIENTS.filter(({ condition }) => condition === patient.condition).indexOf(
    patient,
  );
  return nth(type === 'Office' ? [visit, ...reasons.office] : reasons.remote, place + offset);
}

function bookedOn(offset: number): Omit<Appointment, 'id'>[] {
  const dice = seeded(`schedule ${offset}`);
  const date = workday(offset);
  const starts = SLOTS.map((half) => at(date, 8, half * 30));
  const booked: Omit<Appointment, 'id'>[] = [];
  function book(patient: Patient, start: When, type: Appointment['type'], status: Status): void {
    const { id, condition } = patient;
    booked.push({
      patientId: id,
      start,
      minutes: 30,
      clinician: condition.clinician,
      type,
      reason: reasonFor(patient, type, offset),
      status,
    });
  }
  if (offset === 0)
    IN_CLINIC.forEach((patient, index) =>
      book(patient, nth(starts, index), 'Office', MORNING[index] ?? 'Scheduled'),
    );
  for (const patient of offset === 0 ? PATIENTS.slice(IN_CLINIC.length) : dice.some(PATIENTS, 22)) {
    const free = starts.filter(
      (start) =>
        !booked.some(
          (each) => each.start === start && each.clinician === patient.condition.clinician,
        ),
    );
    book(
      patient,
      dice.pick(free),
      offset !== 0 && dice.chance(0.6) ? 'Office' : dice.pick(['Video', 'Video', 'Telephone']),
      offset < 0 ? 'Completed' : 'Scheduled',
    );
  }
  return booked;
}

export const appointments = collection<Appointment>(
  'healthcare.appointments',
  range(-2, 6)
    .flatMap(bookedOn)
    .map((each, index) => ({ ...each, id: `AP-${5001 + index}` })),
);

export function useAppointments(): Appointment[] {
  const [arrived, today] = [checkedIn.use(), day()];
  return appointments
    .use()
    .map((each): Appointment =>
      each.status === 'Scheduled' &&
      each.type === 'Office' &&
      dayOf(each.start) === today &&
      arrived.includes(each.patientId)
        ? { ...each, status: 'Arrived' }
        : each,
    )
    .toSorted((a, b) => a.start.localeCompare(b.start));
}

type Booking = Omit<Appointment, 'id' | 'status'>;
const span = ({ start, minutes }: Booking): [number, number] => [
  toDate(start).getTime(),
  toDate(start).getTime() + minutes * 60_000,
];

/** Why a visit cannot be booked, if it cannot. `id` is its own, when it is being moved. */
export function refusalOf(wanted: Booking, id?: string): string | undefined {
  if (dayOf(wanted.start) < day()) return 'A visit cannot be booked on a day that has passed.';
  const [from, to] = span(wanted);
  const clash = appointments
    .all()
    .find(
      (each) =>
        each.id !== id &&
        (each.clinician === wanted.clinician || each.patientId === wanted.patientId) &&
        span(each)[0] < to &&
        span(each)[1] > from,
    );
  return (
    clash && `${clash.clinician} already sees ${nameOf(patientOf(clash))} at ${time(clash.start)}.`
  );
}
