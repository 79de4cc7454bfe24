import type { Flags } from './flags';
import type { RunView } from './run';

export const SOCKET_PATH = '/api/socket';

export type ServerMessage =
  /** Sent on connecting and after each change. A new `demoEpoch` means that `reset` was run. */
  | {
      type: 'settings-updated';
      demoEpoch: number;
      browserName: string;
      flags: Flags;
      connectors: Record<string, string>;
    }
  /** The key that branded this page has expired or been revoked. */
  | { type: 'brand-ended' }
  | { type: 'run'; run: RunView }
  | { type: 'run-gone'; id: string };
