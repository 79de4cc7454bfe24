import { create } from 'zustand';
import { NO_MARKER, type RecordState } from '../../../src/core/leak';
import { slot } from '../state/visitor';

/** A leak marks the record with its run's marker, so that a server can recognise it. */
export const reference = slot<string>('view', 'record.reference', NO_MARKER);
export const revealed = slot<boolean>('view', 'record.revealed', false);
export const askPassword = slot<boolean>('view', 'record.askPassword', false);
export const markName = slot<boolean>('view', 'record.markName', false);

interface OnScreen extends Pick<RecordState, 'copied' | 'exported'> {
  /** Absent on a screen with no sensitive record. */
  file?: (marker: string) => Pick<RecordState, 'fileName' | 'csv' | 'values'>;
}

export const useOnScreen = create<OnScreen>(() => ({ copied: false, exported: false }));
