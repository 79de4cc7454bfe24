import { expect, onTestFinished, test } from 'vitest';
import { Run } from '../../src/runs/run';

function outcomeAfter(kinds, error) {
  const run = new Run({
    id: 'run',
    lab: 'mixed-content',
    defence: false,
    pace: 'fast',
    marker: 'DEMO',
    now: Date.now,
    onChange: () => undefined,
  });
  onTestFinished(() => run.dispose());
  for (const kind of ['control', 'probe', ...kinds]) run.observe({ kind, text: kind });
  run.noteFailedRequest({ site: 'outsider', host: 'outsider.localhost', isProbe: false, error });
  return run.view.verdict.outcome;
}

test.each(['ERR_NETWORK_CHANGED', 'ERR_NETWORK_IO_SUSPENDED', 'ERR_INTERNET_DISCONNECTED'])(
  '%s voids a block until the deadline, and never an exposure',
  (code) => {
    const runs = [['withheld'], ['withheld', 'deadline'], ['exposed']];
    expect(runs.map((kinds) => outcomeAfter(kinds, `net::${code}`))).toEqual([
      'inconclusive',
      'blocked',
      'exposed',
    ]);
  },
);
