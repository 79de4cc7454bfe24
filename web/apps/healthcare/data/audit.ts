import { now, type When } from '../../../kit/data/dates';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { PATIENTS, type Charted, type Patient } from './patients';
import { ME, NURSE, RADIOLOGIST } from './staff';

export interface Access extends Charted {
  at: When;
  user: string;
  action: string;
  detail: string;
  workstation: string;
}

export const BROKE_GLASS = 'Broke the glass';
export const OVERRODE = 'Overrode an allergy';

/** Charts that the privacy office watches, and why. */
export const WATCHED = [
  'Employee',
  'Public figure',
  'Patient’s request',
  'Relative of an employee',
].map((why, index) => ({ why, patient: nth(PATIENTS, -1 - index) }));

/** Patient ids. */
export const restricted = slot<string[]>('data', 'healthcare.restricted', []);
export const unlocked = slot<string[]>('data', 'healthcare.unlocked', []);

export function useIsLocked(): (patient: Patient) => boolean {
  const [closed, opened] = [restricted.use(), unlocked.use()];
  return ({ id }) => closed.includes(id) && !opened.includes(id);
}

const ROUTINE = [
  ['Viewed the chart', 'Before the visit'],
  ['Viewed results', 'From the in-basket'],
  ['Filed vitals', 'Rooming'],
  ['Printed a summary', 'After-visit summary'],
  ['Viewed images', 'XR chest, PA'],
  ['Signed a note', 'Progress note'],
] as const;
const dice = seeded('audit');

export const accesses = collection<Access>(
  'healthcare.audit',
  times(60, (index) => {
    const emergency = index % 13 === 4;
    const patient = emergency ? nth(WATCHED, index).patient : dice.pick(PATIENTS);
    const [action, detail] = emergency ? [BROKE_GLASS, 'Emergency treatment'] : dice.pick(ROUTINE);
    return {
      id: `AU-${9060 - index}`,
      patientId: patient.id,
      at: now(-index * 23 - dice.between(3, 20)),
      action,
      detail,
      user:
        action === 'Filed vitals'
          ? NURSE
          : action === 'Viewed images'
            ? RADIOLOGIST
            : patient.condition.clinician,
      workstation: `AMB-${dice.between(1, 4)}-${dice.digits(2)}`,
    };
  }),
);

export function audit({ id }: Patient, action: string, detail: string): void {
  accesses.add({ patientId: id, at: now(), user: ME, action, detail, workstation: 'AMB-2-14' });
}
