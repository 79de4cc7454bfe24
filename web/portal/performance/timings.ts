import type { Strings } from '../../locales/en';

const MOST_RESOURCES = 20;

export type Metrics = Record<keyof Strings['performance']['metrics'], number | undefined>;
export type Grade = keyof Strings['performance']['grades'];

export interface Timings {
  url: string;
  timestamp: number;
  metrics: Metrics;
  /** `size` is in KB. */
  resourceTimings: { name: string; type: string; duration: number; size: number }[];
  measures: { name: string; duration: number }[];
  userAgent: string;
}

/** This browser's own timings of the last full page load, in milliseconds. */
function readMetrics(): Metrics {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const paint = (name: string): number | undefined =>
    performance.getEntriesByName(name)[0]?.startTime;
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'largest-contentful-paint', buffered: true });
  const largest = observer.takeRecords().at(-1);
  observer.disconnect();
  return {
    dnsLookup: page && page.domainLookupEnd - page.domainLookupStart,
    tcpConnection: page && page.connectEnd - page.connectStart,
    tlsNegotiation:
      page && (page.secureConnectionStart ? page.connectEnd - page.secureConnectionStart : 0),
    ttfb: page && page.responseStart - page.requestStart,
    domContentLoaded: page?.domContentLoadedEventEnd,
    pageLoadComplete: page?.loadEventStart,
    firstPaint: paint('first-paint'),
    firstContentfulPaint: paint('first-contentful-paint'),
    largestContentfulPaint: largest?.startTime,
    totalLoadTime: page?.duration,
  };
}

export function readTimings(): Timings {
  const resources = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return {
    url: location.href,
    timestamp: Date.now(),
    metrics: readMetrics(),
    resourceTimings: resources
      .slice(-MOST_RESOURCES)
      .map(({ name, initiatorType, duration, transferSize }) => ({
        name,
        type: initiatorType,
        duration,
        size: transferSize / 1024,
      })),
    measures: performance
      .getEntriesByType('measure')
      .map(({ name, duration }) => ({ name, duration })),
    userAgent: navigator.userAgent,
  };
}

export function gradeOf(totalMs: number): Grade {
  return totalMs < 1000 ? 'excellent' : totalMs < 3000 ? 'good' : totalMs < 5000 ? 'fair' : 'poor';
}
