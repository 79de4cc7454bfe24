import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TileSettings } from '../../src/core/tile';
import { listOf } from '../kit/state/kept';
import { readStored, writeStored } from '../kit/state/storage';
import { replaceVisitor } from '../kit/state/visitor';
import { callApi } from '../kit/api';
import { recentDemos } from './dashboard/recent';
import { serverMessages } from './socket';

const MINUTE = 60_000;
const EPOCH_KEY = 'demoportal_epoch';
const queryKey = ['settings'];

// The server is on this machine, so the laptop being offline is no reason to hold a request back.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always' } },
});

const titles = listOf((title) => typeof title === 'string');

async function fetchSettings(): Promise<TileSettings> {
  const answer = await callApi<{ success: boolean; settings?: Partial<TileSettings> }>('/settings');
  if (!answer.success) throw new Error('Failed to load settings');
  const { hidden_modules, show_all_tiles, tile_order } = answer.settings ?? {};
  return {
    hidden_modules: titles(hidden_modules),
    show_all_tiles: show_all_tiles === true,
    tile_order: titles(tile_order),
  };
}

const query = {
  queryKey,
  queryFn: fetchSettings,
  staleTime: 5 * MINUTE,
  gcTime: 10 * MINUTE,
  retry: 2,
  retryDelay: 300,
};
void queryClient.prefetchQuery(query);

export function useTileSettings(): UseQueryResult<TileSettings> {
  return useQuery(query);
}

window.addEventListener('settings-updated', () => {
  // A first fetch that is still under way may have been answered before the change.
  void queryClient
    .cancelQueries({ queryKey })
    .then(() => queryClient.invalidateQueries({ queryKey, refetchType: 'all' }));
});

let knownEpoch = readStored('demo', EPOCH_KEY);
serverMessages.add((message) => {
  if (message.type !== 'settings-updated') return;
  const epoch = String(message.demoEpoch);
  if (knownEpoch !== undefined && knownEpoch !== epoch) {
    replaceVisitor();
    recentDemos.set([]);
  }
  knownEpoch = epoch;
  writeStored('demo', EPOCH_KEY, epoch);
  window.dispatchEvent(new Event('settings-updated'));
});
