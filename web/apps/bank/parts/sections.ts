import { useView } from '../../../kit/state/view';

export const SECTIONS = [
  'Overview',
  'Activity',
  'Transfer',
  'Pay bills',
  'Cards',
  'Statements',
] as const;
export type Section = (typeof SECTIONS)[number];

export const useSection = (): [Section, (section: Section) => void] =>
  useView<Section>('section', 'Overview');

/** The account whose activity is shown, or none for all. */
export const useActivityAccount = (): [string, (id: string) => void] =>
  useView('activity account', '');
