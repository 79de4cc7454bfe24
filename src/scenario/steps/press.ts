import { z } from 'zod';
import { didYouMean } from '../../core/suggest';
import { conclude } from '../replies';
import { defineStep } from '../step';
import { filledText } from '../values';

const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta', 'ControlOrMeta'];
const KEYS = [
  ...'Enter Escape Tab Space Backspace Delete Insert Home End PageUp PageDown'.split(' '),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => `Arrow${way}`),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];
const SPELLINGS = new Map([
  ...[...MODIFIERS, ...KEYS].map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries({
    ctrl: 'Control',
    cmd: 'Meta',
    command: 'Meta',
    option: 'Alt',
    mod: 'ControlOrMeta',
    esc: 'Escape',
    return: 'Enter',
    del: 'Delete',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
  }),
]);

const chord = filledText.transform((typed, context) => {
  const parts = typed.replaceAll(' ', '').split(/\+(?=.)/);
  const names = parts.map((part, index) => {
    const last = index === parts.length - 1;
    if (last && /^[!-~]$/.test(part)) {
      // People write Ctrl+K for the plain key, not for Shift as well.
      return parts.length > 1 && !/shift/i.test(typed) ? part.toLowerCase() : part;
    }
    const allowed = last ? KEYS : MODIFIERS;
    const name = SPELLINGS.get(part.toLowerCase());
    if (name && allowed.includes(name)) return name;
    context.addIssue(
      `There is no ${last ? 'key' : 'modifier'} "${part}".\n${didYouMean(part, allowed)}`,
    );
    return z.NEVER;
  });
  return names.join('+');
});

export const press = defineStep({
  summary: 'Press a key, or a combination such as Ctrl+Shift+I. Mod is Cmd on a Mac, else Ctrl.',
  example: 'press: Enter',
  args: chord,
  describe: (key) => `Press ${key}`,
  async run(key, context) {
    conclude(
      'press',
      await context.stage.gesture({ kind: 'press', key, ask: `Press ${key}` }),
      context,
    );
  },
});
