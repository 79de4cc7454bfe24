import { useDeferredValue } from 'react';
import { NavigationType, useNavigationType } from 'react-router';

/**
 * False for a page's first drawing, so that what is on screen need not wait for what is below it.
 * A page that goes back to a scroll position needs its whole height at once.
 */
export function useBelowFold(): boolean {
  return useDeferredValue(true, useNavigationType() !== NavigationType.Push);
}
