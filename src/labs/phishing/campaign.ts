import { perRun, type ToyRun } from '../kit/toy';

/** Bare totals over all of this server's runs. Nothing says who, or when. */
export const totals = { sent: 0, opened: 0, clicked: 0, submitted: 0 };

const counted = perRun(() => new Set<string>());

export function count(run: ToyRun, event: keyof typeof totals): void {
  if (counted(run).has(event)) return;
  counted(run).add(event);
  totals[event] += 1;
}
