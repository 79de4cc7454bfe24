import { day, type When } from '../../../kit/data/dates';
import { seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { forEveryChart, inChart, type Charted, type Patient } from './patients';

const ORDER_KINDS = ['Medication', 'Lab', 'Imaging'] as const;

export interface Orderable {
  name: string;
  kind: (typeof ORDER_KINDS)[number];
  group: string;
  directions: string;
}

const ofKind = (kind: Orderable['kind'], rows: [string, string, string][]): Orderable[] =>
  rows.map(([name, group, directions]) => ({ name, kind, group, directions }));

export const CATALOG = [
  ...ofKind('Medication', [
    ['Acetaminophen 500 mg tablet', 'Analgesic', '1,000 mg by mouth every 8 hours as needed'],
    [
      'Acetaminophen-codeine 300-30 mg tablet',
      'Opioid',
      '1 tablet every 6 hours as needed, 3 days',
    ],
    ['Amlodipine 5 mg tablet', 'Calcium blocker', '5 mg by mouth daily'],
    ['Amoxicillin 500 mg capsule', 'Antibiotic', '1,000 mg by mouth three times daily, 5 days'],
    ['Aspirin 81 mg tablet', 'Antiplatelet', '81 mg by mouth daily'],
    ['Azithromycin 250 mg tablet', 'Antibiotic', '500 mg once, then 250 mg daily, 4 days'],
    ['Ceftriaxone 1 g injection', 'Antibiotic', '1 g intramuscular, once'],
    ['Cephalexin 500 mg capsule', 'Antibiotic', '500 mg by mouth four times daily, 7 days'],
    ['Doxycycline 100 mg capsule', 'Antibiotic', '100 mg by mouth twice daily, 5 days'],
    ['Empagliflozin 10 mg tablet', 'SGLT2 inhibitor', '10 mg by mouth every morning'],
    ['Ibuprofen 400 mg tablet', 'NSAID', '400 mg by mouth every 6 hours as needed'],
    ['Levofloxacin 750 mg tablet', 'Antibiotic', '750 mg by mouth daily, 5 days'],
    ['Omeprazole 20 mg capsule', 'Acid reducer', '20 mg by mouth before breakfast'],
    ['Prednisone 20 mg tablet', 'Corticosteroid', '40 mg by mouth daily, 5 days'],
    [
      'Sulfamethoxazole-trimethoprim DS tablet',
      'Antibiotic',
      '1 tablet by mouth twice daily, 3 days',
    ],
  ]),
  ...ofKind('Lab', [
    ['Basic metabolic panel', 'Chemistry', 'Blood, routine'],
    ['Blood culture, two sets', 'Microbiology', 'Blood, before antibiotics'],
    ['Complete blood count', 'Hematology', 'Blood, routine'],
    ['Hemoglobin A1c', 'Chemistry', 'Blood, routine'],
    ['Lipid panel', 'Chemistry', 'Blood, fasting'],
    ['Potassium, repeat', 'Chemistry', 'Blood, STAT'],
    ['Urinalysis with microscopy', 'Urine', 'Clean catch, routine'],
  ]),
  ...ofKind('Imaging', [
    ['CT chest with contrast', 'CT', 'Routine, check creatinine first'],
    ['CT chest without contrast', 'CT', 'Routine, low dose'],
    ['Transthoracic echocardiogram', 'Ultrasound', 'Routine, complete study'],
    ['XR chest, 2 views', 'Radiography', 'Routine, PA and lateral'],
  ]),
];

export interface Order extends Orderable, Charted {
  status: 'Unsigned' | 'Active' | 'Discontinued';
  placed: When;
  by: string;
  /** The allergies that it was ordered in spite of, and why. */
  override?: { agents: string[]; reason: string };
}

export const orders = collection<Order>(
  'healthcare.orders',
  forEveryChart('ORD', ({ id, condition }) =>
    CATALOG.filter(({ name }) => /Lipid|Urinalysis|A1c/.test(name)).map((item) => ({
      ...item,
      status: 'Active' as const,
      placed: day(-seeded(id).between(4, 30)),
      by: condition.clinician,
    })),
  ),
);

/** By patient, the medications that they say they have stopped. */
export const notTaking = slot<Record<string, string[]>>('data', 'healthcare.not-taking', {});

export interface Medication {
  name: string;
  directions: string;
  started: When;
  prescriber: string;
  taking: boolean;
  order?: Order;
}

/** Signed prescriptions, then what the patient takes at home. */
export function useMedications(patient: Patient): Medication[] {
  const stopped = notTaking.use()[patient.id] ?? [];
  const { medications, clinician } = patient.condition;
  return [
    ...inChart(orders.use(), patient)
      .filter(({ kind, status }) => kind === 'Medication' && status === 'Active')
      .map((order) => ({
        name: order.name,
        directions: order.directions,
        started: order.placed,
        prescriber: order.by,
        order,
      })),
    ...medications.map((name) => ({
      name,
      directions: 'Long term, 90-day supply',
      started: day(-seeded(patient.id + name).between(340, 1800)),
      prescriber: clinician,
    })),
  ].map((medication) => ({ ...medication, taking: !stopped.includes(medication.name) }));
}
