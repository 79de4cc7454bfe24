import type { Point } from '../core/agent';
import type { Gesture, GestureResult } from '../core/gesture';
import type { Permission } from '../core/run';
import type { Target } from '../core/target';
import { delay } from '../core/waiting';
import type { AgentLink } from './agent-link';

/** Gaps between keys, in a cycle, since an even beat looks like a machine. */
const KEY_GAPS_MS = [70, 45, 95, 55, 60, 110, 40];

/** How a kind of stage makes input. A point is that of the target that was last located. */
export interface Hands {
  move(point: Point): Promise<void>;
  click(point: Point): Promise<void>;
  /** Empties the field that has the focus, and then lets `type` call `key`. */
  fill(type: () => Promise<void>): Promise<void>;
  key(character: string): Promise<void>;
  gesture(gesture: Gesture): Promise<GestureResult>;
  allow(permission: Permission): Promise<string | undefined>;
  picture(): Promise<Uint8Array | undefined>;
}

export async function typeInto(
  link: AgentLink,
  hands: Hands,
  target: Target,
  text: string,
): Promise<void> {
  const { signal } = link;
  await hands.click(await link.approach(target, 'type', true));
  await hands.fill(async () => {
    for (const [index, character] of Array.from(text).entries()) {
      signal.throwIfAborted();
      await hands.key(character);
      if (link.pace === 'human') await delay(KEY_GAPS_MS[index % KEY_GAPS_MS.length] ?? 0, signal);
    }
  });
}
