import type { Metrics } from './timings';

const MOST_RESOURCES = 20;

export function downloadTimings(metrics: Metrics): void {
  const resources = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const timestamp = Date.now();
  const timings = {
    url: location.href,
    timestamp,
    metrics,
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
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(timings, null, 2))}`;
  Object.assign(document.createElement('a'), {
    href,
    download: `performance-${timestamp}.json`,
  }).click();
}
