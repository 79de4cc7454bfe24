import { toast } from 'sonner';
import { create } from 'zustand';
import { LIMITS } from '../../../src/scenario/limits';
import { kept, shaped } from '../../kit/state/kept';
import { edited, type Edit } from './model/edits';
import { readDraft, type Place, type Reading } from './model/outline';

export interface Draft {
  text: string;
  /** Save replaces the saved scenario that has the same. */
  id: string;
  /** The name that it was imported under, without its ending. */
  file?: string;
}

const MOST_UNDOS = 200;
const isDraft = shaped<Draft>({ id: 'string', text: 'string' });

const BLANK = 'title: My show\nscenes:\n  - title: Opening\n    steps: []\n';

export function newDraft(text = BLANK, file?: string): Draft {
  // A page on plain HTTP has no randomUUID.
  return { id: `saved-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`, text, file };
}

export const draft = kept<Draft>('localStorage', 'demoportal_draft', (stored) =>
  isDraft(stored) ? stored : newDraft(),
);

interface Desk {
  past: Draft[];
  future: Draft[];
  /** The step whose form is open, or the scene that takes new steps. */
  chosen?: Place;
  /** The field that was last typed in. A run of keys there is one change to undo. */
  typingIn?: string;
}

export const useDesk = create<Desk>(() => ({ past: [], future: [] }));

export const choose = (chosen?: Place): void => useDesk.setState({ chosen, typingIn: undefined });

let latest: { text: string; reading: Reading } | undefined;

export function readingOf(text: string): Reading {
  if (latest?.text !== text) latest = { text, reading: readDraft(text) };
  return latest.reading;
}

export function change(next: Draft, typingIn?: string): void {
  if (new Blob([next.text]).size > LIMITS.bytes)
    return void toast.error('A scenario can have 1 MB at most, so that change was not made.');
  const desk = useDesk.getState();
  const goesOn = typingIn !== undefined && typingIn === desk.typingIn;
  const past = goesOn ? desk.past : [...desk.past, draft.get()].slice(-MOST_UNDOS);
  useDesk.setState({ past, future: [], typingIn });
  draft.set(next);
}

export function edit(how: Edit, typingIn?: string): void {
  const before = draft.get();
  const text = edited(before.text, how);
  if (text !== before.text) change({ ...before, text }, typingIn);
}

/** Puts another scenario on the desk. Undo brings this one back. */
export function replaceDraft(next: Draft): void {
  change(next);
  choose();
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const desk = useDesk.getState();
  const wanted = desk[from].at(-1);
  if (!wanted) return;
  useDesk.setState({
    [from]: desk[from].slice(0, -1),
    [to]: [...desk[to], draft.get()],
    typingIn: undefined,
  });
  draft.set(wanted);
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');
