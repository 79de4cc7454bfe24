import { collection, type Collection } from '../../../kit/state/collection';

/**
 * A collection that others are seeded from. They read `seed`, since `all()` includes the visitor's
 * changes, which would give them different rows after a reload.
 */
export function linked<Row extends { id: string }>(
  name: string,
  seed: readonly Row[],
): Collection<Row> & { seed: readonly Row[] } {
  return { ...collection(name, seed), seed };
}
