import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { afterPaint } from '../../kit/after-paint';
import { useDrawn } from '../drawn';

/**
 * False until a link's page has been painted, so that what is on screen need not wait for what is
 * below it. A page that may go back to a scroll position needs its whole height at once.
 */
export function useBelowFold(): boolean {
  const byLink = useNavigationType() === NavigationType.Push;
  const [painted, setPainted] = useState(!byLink);
  const whole = painted || !byLink;
  useEffect(() => afterPaint(() => startTransition(() => setPainted(true))), []);
  // A step must not look for its target in half a page.
  useLayoutEffect(() => {
    useDrawn.setState({ partial: !whole });
    return () => useDrawn.setState({ partial: false });
  }, [whole]);
  return whole;
}
