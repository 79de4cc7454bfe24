import type { FlagId, Flags } from '../../src/core/flags';
import { kept } from '../kit/state/kept';
import { serverMessages } from './socket';

/** Kept, so that a part which is switched off does not flash by on the next visit. */
const flags = kept<Flags>('localStorage', 'demoportal_flags', (stored) =>
  typeof stored === 'object' ? { ...stored } : {},
);
let connectors: Record<string, string> = {};

serverMessages.add((message) => {
  if (message.type !== 'settings-updated') return;
  if (JSON.stringify(message.flags) !== JSON.stringify(flags.get())) flags.set(message.flags);
  connectors = message.connectors;
});

export const flagIsOn = (id: FlagId): boolean => flags.get()[id] !== false;
export const useFlag = (id: FlagId): boolean => flags.use()[id] !== false;
export const connectorOf = (tile: string): string | undefined => connectors[tile];
