import { latestResult } from './records';
import type { Patient } from './patients';
import type { Vitals } from './chart-record';

/** A quality measure: who it covers, and whether each of them meets its goal. */
export interface Registry {
  title: string;
  goal: string;
  /** The ICD-10 code that puts a patient in it. */
  code: string;
  unit: string;
  valueOf: (patient: Patient, vitals: Vitals) => number | undefined;
  isMet: (value: number) => boolean;
}

const lab =
  (name: string) =>
  (patient: Patient): number | undefined =>
    latestResult(patient, name)?.value;

export const REGISTRIES: Registry[] = [
  {
    title: 'Blood pressure control',
    goal: 'Systolic pressure under 140',
    code: 'I10',
    unit: 'mmHg',
    valueOf: (_, { systolic }) => systolic,
    isMet: (value) => value < 140,
  },
  {
    title: 'Diabetes: A1c control',
    goal: 'Hemoglobin A1c under 8',
    code: 'E11.65',
    unit: '%',
    valueOf: lab('Hemoglobin A1c'),
    isMet: (value) => value < 8,
  },
  {
    title: 'Cholesterol control',
    goal: 'LDL cholesterol under 100',
    code: 'E78.5',
    unit: 'mg/dL',
    valueOf: lab('LDL cholesterol'),
    isMet: (value) => value < 100,
  },
  {
    title: 'Fibrillation: rate control',
    goal: 'Resting pulse under 80',
    code: 'I48.0',
    unit: 'bpm',
    valueOf: (_, { pulse }) => pulse,
    isMet: (value) => value < 80,
  },
  {
    title: 'Anemia: hemoglobin',
    goal: 'Hemoglobin of at least 12',
    code: 'D50.9',
    unit: 'g/dL',
    valueOf: lab('Hemoglobin'),
    isMet: (value) => value >= 12,
  },
  {
    title: 'Arthritis: pain control',
    goal: 'Pain score under 4',
    code: 'M17.11',
    unit: 'of 10',
    valueOf: (_, { pain }) => pain,
    isMet: (value) => value < 4,
  },
];
