import { slot } from '../../kit/state/visitor';

export const perfHidden = slot<boolean>('view', 'performance.hidden', false);

export const METRIC_NAMES = {
  dnsLookup: 'DNS lookup',
  tcpConnection: 'TCP connection',
  tlsNegotiation: 'TLS negotiation',
  ttfb: 'Time to first byte',
  domContentLoaded: 'DOM content loaded',
  pageLoadComplete: 'Load event',
  firstPaint: 'First paint',
  firstContentfulPaint: 'First contentful paint',
  largestContentfulPaint: 'Largest contentful paint',
  totalLoadTime: 'Total load time',
};
export type Metrics = Record<keyof typeof METRIC_NAMES, number | undefined>;

/** This browser's own timings of the last full page load, in milliseconds. */
export function readMetrics(): Metrics {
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

export function gradeOf(totalMs: number): string {
  return totalMs < 1000 ? 'Excellent' : totalMs < 3000 ? 'Good' : totalMs < 5000 ? 'Fair' : 'Poor';
}
