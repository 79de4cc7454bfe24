import { create } from 'zustand';
import type { TestValues, ValueKind } from '../../../src/core/test-values';
import { hashOf, nth } from '../data/seeded';
import { slot } from '../state/visitor';

/** Those that an admin imported for everyone. */
export const useSharedValues = create<TestValues>(() => ({}));
/** Those that this visitor imported, which come first. */
export const importedValues = slot<TestValues>('data', 'testValues', {});

export type OwnValue = (kind: ValueKind | undefined, madeUp: string) => string;

function ownValueIn(imported: TestValues, shared: TestValues): OwnValue {
  return (kind, madeUp) => {
    const values = kind && (imported[kind] ?? shared[kind]);
    return values?.length && madeUp ? nth(values, hashOf(madeUp)) : madeUp;
  };
}

/** Swaps a made-up value for one of the customer's own: the same one on every screen. */
export function useOwnValue(): OwnValue {
  return ownValueIn(importedValues.use(), useSharedValues());
}
