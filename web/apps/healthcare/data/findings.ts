import { slot } from '../../../kit/state/visitor';
import { STAT_FILM } from './history';
import type { ChartRecord } from './chart-record';

/** What a made-up model says of a film. No model runs. */
export interface Finding {
  name: string;
  place: string;
  note: string;
  confidence: number;
  /** In the film's own units, 500 to a side. */
  box: [x: number, y: number, width: number, height: number];
}

const ON_STAT_FILM: Finding[] = [
  {
    name: 'Consolidation',
    place: 'Right lower zone',
    note: 'New since the prior film.',
    confidence: 0.94,
    box: [84, 268, 112, 96],
  },
  {
    name: 'Nodule',
    place: 'Left upper zone',
    note: 'About 9 mm, with a smooth edge.',
    confidence: 0.71,
    box: [344, 150, 36, 36],
  },
  {
    name: 'Pneumothorax',
    place: 'Right apex',
    note: 'May be the edge of a rib.',
    confidence: 0.32,
    box: [148, 62, 66, 44],
  },
];
const ON_CLEAR_FILM: Finding[] = [
  {
    name: 'Nodule',
    place: 'Right hilum',
    note: 'May be a vessel seen end on.',
    confidence: 0.38,
    box: [176, 218, 36, 36],
  },
  {
    name: 'Atelectasis',
    place: 'Left base',
    note: 'May be overlapping ribs.',
    confidence: 0.24,
    box: [376, 350, 52, 40],
  },
];

export const hasFilm = ({ title }: ChartRecord): boolean => title.startsWith('XR chest');
export const showsPneumonia = ({ title }: ChartRecord): boolean => title === STAT_FILM;
export const findingsOn = (study: ChartRecord): Finding[] =>
  showsPneumonia(study) ? ON_STAT_FILM : ON_CLEAR_FILM;

export type Decision = 'Accepted' | 'Rejected';
/** By `recordKey` and the finding's name. */
export const decisions = slot<Record<string, Decision>>('data', 'healthcare.findings', {});
