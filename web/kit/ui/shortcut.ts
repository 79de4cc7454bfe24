import { useEffect, useEffectEvent } from 'react';

export const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl ';

/** The letter that was typed or, on a keyboard with no Latin letters, the one in that key's place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toUpperCase();
}

/** Ctrl or Cmd with a letter. */
export function useShortcut(letter: string, act: () => void, shift = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      event.shiftKey !== shift ||
      letterOf(event) !== letter
    )
      return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
