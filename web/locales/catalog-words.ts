import type { GroupId } from '../../src/core/tile';

export type Words = [title: string, description: string];

/** The catalog in another language. Its English is in the catalog itself. */
export interface CatalogWords {
  groups: Record<GroupId, Words>;
  /** By the tile's id. */
  tiles: Record<string, Words>;
}
