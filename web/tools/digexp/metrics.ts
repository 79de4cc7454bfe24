import { duration } from '../../../src/core/units';

export const METRIC_IDS = ['latency', 'download', 'upload', 'pageLoad'] as const;
export type MetricId = (typeof METRIC_IDS)[number];

export interface Metric {
  title: string;
  about: string;
  /** A time is in milliseconds, and a rate in Mbit/s. */
  kind: 'time' | 'rate';
}

export const METRICS: Record<MetricId, Metric> = {
  latency: {
    title: 'Latency',
    kind: 'time',
    about: 'One small request and its answer, over an open connection.',
  },
  download: {
    title: 'Download',
    kind: 'rate',
    about: 'Random bytes from the server, timed from the request to the last byte.',
  },
  upload: {
    title: 'Upload',
    kind: 'rate',
    about: 'Random bytes to the server, timed until it has counted them all.',
  },
  pageLoad: {
    title: 'Page load',
    kind: 'time',
    about: 'A 100 kB page with five uncached parts, from navigation to its load event.',
  },
};

const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const rate = (mbits: number): string =>
  mbits < 1000 ? `${FIGURE.format(mbits)} Mbit/s` : `${FIGURE.format(mbits / 1000)} Gbit/s`;

export const formatOf = (id: MetricId): ((value: number) => string) =>
  METRICS[id].kind === 'time' ? duration : rate;

export interface TestRun {
  name: string;
  startedAt: string;
  server: string;
  browser: string;
  /** The size of each download and upload. */
  bytes: number;
  /** One of each for every round. */
  samples: Record<MetricId, number[]>;
}

export const roundsOf = ({ samples }: TestRun): number => samples.latency.length;
