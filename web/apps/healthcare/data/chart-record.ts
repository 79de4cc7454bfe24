import type { When } from '../../../kit/data/dates';
import type { Result } from './labs';

export type Sign =
  | 'temperature'
  | 'pulse'
  | 'breaths'
  | 'systolic'
  | 'diastolic'
  | 'oxygen'
  | 'glucose'
  | 'pain'
  | 'weight';
/** In metric units. */
export type Vitals = Partial<Record<Sign, number>>;

export const RECORD_KINDS = ['Encounter', 'Lab', 'Imaging'] as const;

export interface ChartRecord {
  id: string;
  kind: (typeof RECORD_KINDS)[number];
  date: When;
  title: string;
  author: string;
  sections: [heading: string, text: string][];
  vitals?: Vitals;
  results: Result[];
  /** The part that a clinician can amend. */
  assessment: string;
  status: 'Signed' | 'Final' | 'Amended';
  signature?: string;
}
