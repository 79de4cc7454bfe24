import type { Key } from 'ink';
import type { Reply } from '../core/gesture';
import type { DetourChoice, ShowCommand, ShowState } from '../core/show';
import { fold, hasWords } from '../core/text';

export interface Choice {
  label: string;
  detail: string;
  command: ShowCommand;
}

/** What the console itself remembers, apart from the show. */
export interface Panel {
  mode: 'show' | 'help' | 'connect' | 'jump' | 'search';
  query: string;
  selected: number;
  /** Lines of the notes scrolled out of sight, and the scene that they belong to. */
  notes: { scene: number; scrolled: number };
}

export const FIRST_PANEL: Panel = {
  mode: 'show',
  query: '',
  selected: 0,
  notes: { scene: 0, scrolled: 0 },
};

const NAMED_KEYS = [
  'leftArrow',
  'rightArrow',
  'upArrow',
  'downArrow',
  'pageUp',
  'pageDown',
  'return',
  'escape',
  'backspace',
  'delete',
] as const;
const CONTROL_CHARACTERS: Record<string, string> = {
  '\r': 'return',
  '\n': 'return',
  '\x7f': 'backspace',
  '\x03': 'interrupt',
};

/** Keys that are pressed quickly arrive as one string. */
export function keysOf(input: string, key: Key): string[] {
  if (key.ctrl) return input === 'c' ? ['interrupt'] : [];
  const named = NAMED_KEYS.find((name) => key[name]);
  if (named) return [named === 'delete' ? 'backspace' : named];
  return Array.from(input, (character) => CONTROL_CHARACTERS[character] ?? character);
}

const COMMANDS: Record<
  string,
  Exclude<ShowCommand, { scene: number } | { detour: unknown } | { reply: unknown }>['type']
> = {
  ' ': 'next',
  return: 'next',
  rightArrow: 'next',
  pageDown: 'next',
  leftArrow: 'back',
  pageUp: 'back',
  r: 'retry',
  s: 'skip',
  b: 'blank',
  '.': 'blank',
  p: 'pause',
  x: 'reset',
  q: 'quit',
};

const REPLIES: Record<string, Reply> = { y: 'went-through', n: 'blocked' };

export function choicesOf(
  panel: Panel,
  state: ShowState,
  detours: readonly DetourChoice[],
): Choice[] {
  const all: Choice[] =
    panel.mode === 'jump'
      ? state.scenes.map(({ title }, scene) => ({
          label: `${scene + 1}  ${title}`,
          detail: '',
          command: { type: 'jump', scene },
        }))
      : detours.map(({ label, detail, detour }) => ({
          label,
          detail,
          command: { type: 'detour', detour },
        }));
  const query = fold(panel.query);
  if (panel.mode === 'jump' && /^\d+$/.test(query))
    return all.filter(({ label }) => label.startsWith(query));
  return all.filter(({ label, detail }) => hasWords(`${label} ${detail}`, query));
}

export interface Reaction {
  panel: Panel;
  command?: ShowCommand;
}

export function react(
  panel: Panel,
  key: string,
  state: ShowState,
  detours: readonly DetourChoice[],
): Reaction {
  if (key === 'interrupt') return { panel, command: { type: 'quit' } };
  if (panel.mode === 'jump' || panel.mode === 'search')
    return pick(panel, key, choicesOf(panel, state, detours));

  const { scene } = state.position;
  const home: Panel = { ...panel, mode: 'show', query: '', selected: 0 };
  const reply = REPLIES[key.toLowerCase()];
  if (reply) return { panel: home, command: { type: 'reply', reply } };
  const type = COMMANDS[key.length === 1 ? key.toLowerCase() : key];
  if (type) return { panel: home, command: { type } };
  if (key === '?' || key === 'h')
    return { panel: { ...home, mode: panel.mode === 'help' ? 'show' : 'help' } };
  if (key === 'c')
    return { panel: { ...home, mode: panel.mode === 'connect' ? 'show' : 'connect' } };
  if (key === '/') return { panel: { ...home, mode: 'search' } };
  if (key === 'j') return { panel: { ...home, mode: 'jump', selected: scene } };
  if (/^[1-9]$/.test(key)) return { panel: { ...home, mode: 'jump', query: key } };
  if (key === 'upArrow' || key === 'downArrow') {
    const scrolled =
      (panel.notes.scene === scene ? panel.notes.scrolled : 0) + (key === 'upArrow' ? -1 : 1);
    return { panel: { ...home, notes: { scene, scrolled: Math.max(0, scrolled) } } };
  }
  return { panel: home };
}

function pick(panel: Panel, key: string, choices: Choice[]): Reaction {
  const select = (index: number): Reaction => ({
    panel: { ...panel, selected: Math.max(0, Math.min(choices.length - 1, index)) },
  });
  const search = (query: string): Reaction => ({
    panel: { ...panel, query: query.slice(0, 60), selected: 0 },
  });
  const choice = choices[panel.selected];
  if (key === 'escape') return { panel: { ...panel, mode: 'show' } };
  if (key === 'return')
    return choice ? { panel: { ...panel, mode: 'show' }, command: choice.command } : { panel };
  if (key === 'upArrow') return select(panel.selected - 1);
  if (key === 'downArrow') return select(panel.selected + 1);
  if (key === 'backspace') return search(panel.query.slice(0, -1));
  return /^\P{Cc}$/u.test(key) ? search(panel.query + key) : { panel };
}
