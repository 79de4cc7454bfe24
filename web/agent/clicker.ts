import type { ClickerKey } from '../../src/core/stage';
import { isTop, reportKey } from './frames';

const KEYS: Record<string, ClickerKey> = { PageDown: 'next', PageUp: 'back' };

/** A presenter's clicker sends PageDown and PageUp to whichever window has the focus. */
export const clicker = {
  /** True while a show is on and not paused. */
  listening: false,
  muted: false,

  hear(key: string): void {
    const meaning = KEYS[key];
    if (!meaning) return;
    if (!isTop) reportKey(key);
    else if (clicker.listening && !clicker.muted) window.demoportalClicker?.(meaning);
  },

  install(): void {
    const onKey = (event: KeyboardEvent): void => {
      if (!event.isTrusted || !KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (isTop && (!clicker.listening || clicker.muted)) return;
      // A frame cannot tell whether a show is on, so there the key keeps its usual effect too.
      if (isTop) event.preventDefault();
      if (!event.repeat) clicker.hear(event.key);
    };
    window.addEventListener('keydown', onKey, { capture: true });
  },
};
