import type { ToyReply, ToyRun } from '../kit/toy';

/** The run's marker stands for the signature of a known bad file. */
export function isKnownBad({ marker }: ToyRun, content: string): boolean {
  return content.includes(marker);
}

// #region vulnerable
// Every transfer is scanned, but each by itself. The gateway never sees what a page makes of them.
export function throughGateway(run: ToyRun, label: string, content: string): ToyReply {
  if (!isKnownBad(run, content)) {
    run.log(`${label}: scanned, and let through`);
    return { text: content };
  }
  run.log(`${label}: stopped by the gateway`);
  return { status: 403, text: 'Stopped by the gateway.' };
}
// #endregion
