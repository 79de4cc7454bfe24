import { startTransition, useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

let isNewVisit = performance
  .getEntriesByType('navigation')
  .some((entry) => (entry as PerformanceNavigationTiming).type === 'navigate');
window.addEventListener('popstate', () => (isNewVisit = false));

/**
 * False for a page's first drawing, so that what is on screen need not wait for what is below it.
 * A page that goes back to a scroll position needs its whole height at once.
 */
export function useBelowFold(): boolean {
  const [type, { key }] = [useNavigationType(), useLocation()];
  const [painted, setPainted] = useState(
    type !== NavigationType.Push && !(isNewVisit && key === 'default'),
  );
  useEffect(() => {
    const drawRest = (): void => startTransition(() => setPainted(true));
    // A hidden tab has no frames, and nobody waiting for one.
    if (document.hidden) drawRest();
    else requestAnimationFrame(() => setTimeout(drawRest));
  }, []);
  return painted || type === NavigationType.Replace;
}
