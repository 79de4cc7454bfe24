import type { Scenario } from '../scenario/scenario';
import type { ShowFlags } from './flags';
import type { Recording } from './recording';

/** What --record needs is loaded only if it was given. */
export async function recordingOf(
  scenarios: Scenario[],
  flags: ShowFlags,
): Promise<Recording | undefined> {
  if (flags.record === undefined) return undefined;
  const { planRecording } = await import('./recording');
  const files = scenarios.map(({ file }) => file);
  return planRecording(flags.record, flags, files);
}
