import type { ClickerKey } from '../../src/core/stage';
import { isTop, isToy, reportKey } from './peers';

const KEYS: Record<string, ClickerKey> = { PageDown: 'next', PageUp: 'back' };

export const isClickerKey = (key: string): boolean => key in KEYS;

/** A presenter's clicker sends PageDown and PageUp to whichever window has the focus. */
export const clicker = {
  /** True while a show is on and not paused. */
  listening: false,
  muted: false,

  hear(key: string): void {
    const meaning = KEYS[key];
    if (!meaning || (isTop && (!clicker.listening || clicker.muted))) return;
    if (isTop && !isToy) window.demoportalClicker?.(meaning);
    else reportKey(key);
  },

  install(): void {
    const onKey = (event: KeyboardEvent): void => {
      if (
        !event.isTrusted ||
        !isClickerKey(event.key) ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      // A frame cannot tell whether a show is on, so there the key keeps its usual effect too.
      if (isTop && clicker.listening && !clicker.muted) event.preventDefault();
      if (!event.repeat) clicker.hear(event.key);
    };
    window.addEventListener('keydown', onKey, { capture: true });
  },
};
