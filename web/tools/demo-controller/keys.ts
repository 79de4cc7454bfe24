import { useEffect } from 'react';
import type { ShowCommand } from '../../../src/core/show';
import { sendCommand } from '../../kit/shows/control';

const [NEXT, BACK, BLANK] = [{ type: 'next' }, { type: 'back' }, { type: 'blank' }] as const;

/** The terminal's keys, less the two that end a show: a stray letter in a browser must not. */
const COMMANDS: Record<string, ShowCommand> = {
  ' ': NEXT,
  enter: NEXT,
  arrowright: NEXT,
  pagedown: NEXT,
  arrowleft: BACK,
  pageup: BACK,
  b: BLANK,
  '.': BLANK,
  p: { type: 'pause' },
  r: { type: 'retry' },
  s: { type: 'skip' },
  y: { type: 'reply', reply: 'went-through' },
  n: { type: 'reply', reply: 'blocked' },
};
const DIALOGS: Record<string, 'scenes' | 'find'> = { j: 'scenes', '/': 'find' };

export function useConsoleKeys(open: (dialog: 'scenes' | 'find') => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const keepers = `input, textarea, select, [role=dialog]${key === ' ' || key === 'enter' ? ', button, a, summary' : ''}`;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(keepers)) return;
      const [command, dialog] = [COMMANDS[key], DIALOGS[key]];
      if (command ?? dialog) event.preventDefault();
      if (event.repeat) return;
      if (command) sendCommand(command);
      if (dialog) open(dialog);
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [open]);
}
