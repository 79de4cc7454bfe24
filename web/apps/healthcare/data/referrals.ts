import { day, type When } from '../../../kit/data/dates';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { PATIENTS, type Charted } from './patients';

export const REFERRAL_STAGES = [
  'Requested',
  'Awaiting payer',
  'Authorized',
  'Booked',
  'Report received',
] as const;

export interface Referral extends Charted {
  specialty: string;
  reason: string;
  urgent: boolean;
  sent: When;
  stage: (typeof REFERRAL_STAGES)[number];
  /** The payer's number, without which no visit is booked. */
  authorization: string;
}

const USUAL: Record<string, [specialty: string, reason: string][]> = {
  Endocrinology: [
    ['Ophthalmology', 'Dilated diabetic eye exam'],
    ['Nephrology', 'Rising urine albumin'],
    ['Podiatry', 'Diabetic foot care'],
  ],
  Cardiology: [
    ['Electrophysiology', 'Consider ablation'],
    ['Sleep Medicine', 'Snoring, with atrial fibrillation'],
  ],
  Pulmonology: [
    ['Allergy', 'Skin testing for triggers'],
    ['Otolaryngology', 'Persistent nasal blockage'],
  ],
  Orthopedics: [
    ['Physical Therapy', 'Quadriceps strengthening'],
    ['Pain Medicine', 'Knee injection'],
  ],
  'Family Medicine': [
    ['Gastroenterology', 'Source of iron deficiency'],
    ['Hematology', 'Consider intravenous iron'],
  ],
};
export const SPECIALTIES = Object.values(USUAL)
  .flat()
  .map(([specialty]) => specialty)
  .toSorted();

export const needsAuthorization = (stage: Referral['stage']): boolean =>
  REFERRAL_STAGES.indexOf(stage) >= REFERRAL_STAGES.indexOf('Authorized');

const dice = seeded('referrals');

export const referrals = collection<Referral>(
  'healthcare.referrals',
  PATIENTS.slice(0, 21).map(({ id, condition }, index) => {
    const [specialty, reason] = nth(USUAL[condition.department] ?? [], index);
    const place = nth([1, 0, 3, 2, 4, 1, 3, 0, 2, 4, 1], index);
    const stage = nth(REFERRAL_STAGES, place);
    return {
      id: `RF-${7301 + index}`,
      patientId: id,
      specialty,
      reason,
      stage,
      urgent: dice.chance(0.2),
      sent: day(-dice.between(1, 6) - place * 6),
      authorization: needsAuthorization(stage) ? `PA${dice.digits(7)}` : '',
    };
  }),
);
