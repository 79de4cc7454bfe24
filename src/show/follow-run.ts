import type { Prompt, RunFeed, RunView } from '../core/run';
import type { Stage } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { observationOf } from '../scenario/replies';
import type { Tempo } from '../scenario/step';

/** How long the room sees a decoy before the stage falls for it. */
const BAIT_MS = 1500;

/** Resolves with the first view of the run that passes the test. The run has its own deadline. */
function untilRun(
  runs: RunFeed,
  id: string,
  signal: AbortSignal,
  test: (run: RunView) => unknown,
): Promise<RunView> {
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      unsubscribe();
      signal.removeEventListener('abort', abandon);
    };
    const abandon = (): void => {
      stop();
      reject(new Error('The run was left, or has expired.'));
    };
    const look = (run: RunView): void => {
      if (run.id !== id || !test(run)) return;
      stop();
      resolve(run);
    };
    const unsubscribe = runs.subscribe(look);
    signal.addEventListener('abort', abandon);
    const run = runs.view(id);
    if (run && !signal.aborted) look(run);
    else abandon();
  });
}

/** Gets the run the click that it asks for, and gives its verdict. */
export async function followRun(
  runs: RunFeed,
  id: string,
  stage: Stage,
  { signal, linger }: Tempo,
): Promise<Verdict> {
  async function click({ text: ask, target }: Prompt): Promise<void> {
    if (!stage.traits.guided) await linger(BAIT_MS);
    signal.throwIfAborted();
    // The click lands where no agent can see it, so the verdict is what settles the question.
    const watching = setInterval(() => runs.view(id)?.verdict && stage.reply(), 30);
    const { answer } = await stage
      .gesture({ kind: 'click', target, ask })
      .finally(() => clearInterval(watching));
    if (answer !== 'done') runs.observe(id, observationOf(answer, 'the click'));
  }

  const { prompt } = await untilRun(runs, id, signal, (run) => run.verdict ?? run.prompt);
  if (prompt) await click(prompt);
  const { verdict } = await untilRun(runs, id, signal, (run) => run.verdict);

  // A guided stage cannot see a request being refused, but the person can see the block page.
  if (stage.traits.guided && verdict?.outcome === 'inconclusive' && verdict.basis === 'measured') {
    const { answer } = await stage.gesture({
      kind: 'confirm',
      ask: `${verdict.evidence} Did the attack go through, or did the browser show that it blocked it?`,
    });
    if (answer !== 'done') runs.observe(id, observationOf(answer, 'the attack'));
  }
  const latest = runs.view(id)?.verdict;
  if (!latest) throw new Error('The run has expired.');
  return latest;
}
