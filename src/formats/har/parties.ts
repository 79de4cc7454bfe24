import { siteOf, type Cause, type Load, type Loads } from './loads';

export interface Loading {
  requests: number;
  causes: Set<Cause>;
}

/** A host, or a site. One that is only named as a loader has no requests. */
export interface Party {
  name: string;
  isFirst: boolean;
  requests: Load[];
  bytes: number;
  failed: number;
  /** Whoever brought it in first. These links form a tree, even where parties load each other. */
  parent?: string;
  loadedBy: Map<string, Loading>;
  loads: Map<string, Loading>;
}

/** In order of first appearance, so a parent comes before its children. */
export function partiesOf({ loads, firstParties }: Loads, unit: 'host' | 'site'): Party[] {
  const [byName, byHost, first] = [
    new Map<string, Party>(),
    new Map<string, Party>(),
    new Set(firstParties),
  ];
  function partyOf(host: string, parent?: string): Party {
    const known = byHost.get(host);
    if (known) return known;
    const site = siteOf(host);
    const name = unit === 'site' ? site : host;
    const party: Party = byName.get(name) ?? {
      name,
      parent,
      isFirst: first.has(site),
      requests: [],
      bytes: 0,
      failed: 0,
      loadedBy: new Map(),
      loads: new Map(),
    };
    byName.set(name, party);
    byHost.set(host, party);
    return party;
  }
  for (const load of loads) {
    const loader = load.by && partyOf(load.by.host);
    const party = partyOf(load.host, loader?.name);
    party.requests.push(load);
    party.bytes += load.bytes;
    party.failed += Number(load.failed);
    if (!load.by || !loader || loader === party) continue;
    const loading = loader.loads.get(party.name) ?? { requests: 0, causes: new Set() };
    loading.requests += 1;
    loading.causes.add(load.by.cause);
    loader.loads.set(party.name, loading);
    party.loadedBy.set(loader.name, loading);
  }
  return [...byName.values()];
}
