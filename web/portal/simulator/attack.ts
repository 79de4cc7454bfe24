import { createContext, use } from 'react';
import type { AttackType } from '../../../src/core/simulator';

/** How far a scene has got. It ends as `blocked` or `exposed`. */
export type Phase = 'first' | 'second' | 'blocked' | 'exposed';

export interface Attack {
  type: AttackType | null;
  /** The page that it plays over. */
  target: string | null;
  isActive: boolean;
  demonstrationMode: 'manual' | 'auto';
  autoTriggerDelay: number;
  /** The query of the link that asked for it. */
  parameters: Record<string, string>;
  /** What is on screen. It outlasts the attack, to show how that ended. */
  scene?: { type: AttackType; phase: Phase };
}

export const IDLE: Attack = {
  type: null,
  target: null,
  isActive: false,
  demonstrationMode: 'manual',
  autoTriggerDelay: 3000,
  parameters: {},
};

export const AttackContext = createContext<Attack | undefined>(undefined);

export function useAttack(): Attack {
  const attack = use(AttackContext);
  if (!attack) throw new Error('The attack simulator must be used within its provider.');
  return attack;
}
