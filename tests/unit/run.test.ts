import { expect, onTestFinished, test, vi } from 'vitest';
import { Run } from '../../src/runs/run';

/** One whose control and probe have arrived, and then these. */
function runWith(...kinds) {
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
  return run;
}

function outcomeAfter(kinds, error) {
  const run = runWith(...kinds);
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

test('silence is a block 1.2 seconds after the attempt, but not while the room reads a dialog', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const runs = [runWith('checked', 'attempted'), runWith('checked', 'attempted')];
  function outcomesIn(ms) {
    vi.advanceTimersByTime(ms);
    return runs.map(({ view }) => view.verdict?.outcome);
  }
  expect(outcomesIn(1100)).toEqual([undefined, undefined]);
  runs[1].observe({ kind: 'dialog', text: 'dialog' });
  expect(outcomesIn(100)).toEqual(['blocked', undefined]);
  expect(outcomesIn(2400)).toEqual(['blocked', undefined]);
  runs[1].observe({ kind: 'dialog-answered', text: 'answered' });
  expect(outcomesIn(3700)).toEqual(['blocked', undefined]);
  expect(outcomesIn(300)).toEqual(['blocked', 'blocked']);
});

test("a stage's late word of its first try leaves the second request for that move standing", () => {
  const run = runWith();
  const prompt = { kind: 'click', name: 'share', text: 'Click Share.', target: {} };
  run.ask(prompt);
  const first = run.view.prompt;
  run.answered('share');
  run.ask(prompt);
  run.obeyed(first.serial);
  expect(run.view.prompt).toMatchObject(prompt);
  run.obeyed(run.view.prompt.serial);
  expect(run.view.prompt).toBeUndefined();
});
