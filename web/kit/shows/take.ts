import type { Take } from '../../../src/core/recording';
import { kept, shaped } from '../state/kept';

const isTake = shaped<Take>({ id: 'string' });

/** The recording tab writes it and the builder reads it, so either can be reloaded meanwhile. */
export const take = kept<Take | null>('localStorage', 'demoportal_take', (stored) =>
  isTake(stored) && Array.isArray(stored.scenes) && stored.scenes.every(Array.isArray)
    ? stored
    : null,
);
