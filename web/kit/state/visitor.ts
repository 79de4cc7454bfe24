import { create } from 'zustand';
import { VISITOR_KEY, readStoredObject, writeStored } from './storage';

/** All that a visitor has changed. A show checkpoints and restores it whole. */
export interface VisitorState {
  /** Changes over the seeded data. Shared by the visitor's tabs, and kept until a reset. */
  data: Record<string, unknown>;
  /** Searches, open panels and drafts. Kept for this tab. */
  view: Record<string, unknown>;
}

export const useVisitor = create<VisitorState>(() => ({
  data: readStoredObject('demo', VISITOR_KEY),
  view: readStoredObject('sessionStorage', VISITOR_KEY),
}));

useVisitor.subscribe(({ data, view }, before) => {
  if (data !== before.data) writeStored('demo', VISITOR_KEY, JSON.stringify(data));
  if (view !== before.view) writeStored('sessionStorage', VISITOR_KEY, JSON.stringify(view));
});

window.addEventListener('storage', ({ key, storageArea }) => {
  if (key === VISITOR_KEY && storageArea !== sessionStorage)
    useVisitor.setState({ data: readStoredObject('demo', VISITOR_KEY) });
});

export function replaceVisitor(state: VisitorState = { data: {}, view: {} }): void {
  useVisitor.setState(state, true);
}

/** One named value in the visitor's state. Use it in place of useState for what a show must restore. */
export interface Slot<T> {
  use: () => T;
  get: () => T;
  set: (value: T) => void;
}

/** The list with this item added, or taken out if it was there. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

export function slot<T>(part: keyof VisitorState, name: string, initial: T): Slot<T> {
  const kind = (value: unknown): string => Object.prototype.toString.call(value);
  const pick = (state: VisitorState): T => {
    const value = state[part][name];
    return kind(value) === kind(initial) ? (value as T) : initial;
  };
  return {
    use: function useSlot() {
      return useVisitor(pick);
    },
    get: () => pick(useVisitor.getState()),
    set: (value) => useVisitor.setState((state) => ({ [part]: { ...state[part], [name]: value } })),
  };
}
