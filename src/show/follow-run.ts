import { messageOf } from '../core/errors';
import type { GestureResult } from '../core/gesture';
import type { Prompt, RunFeed, RunView } from '../core/run';
import type { Stage } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { within } from '../core/waiting';
import { observationOf } from '../scenario/replies';
import type { Tempo } from '../scenario/step';
import { untilLeft } from './until-left';

/** How long the room sees a decoy before the stage falls for it, and a lab's window before it closes. */
const BAIT_MS = 1500;
const LAST_LOOK_MS = 2500;
const DOWNLOAD_MS = 5000;
const TIDY_MS = 5000;

const ignore = (): undefined => undefined;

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

/** Gives a marker that may only be held up this long to overturn a block. */
export async function awaitLateMarker(
  runs: RunFeed,
  id: string,
  ms: number,
  signal: AbortSignal,
): Promise<void> {
  const isSettled = ({ verdict }: RunView): boolean =>
    verdict?.outcome !== 'blocked' || verdict.basis !== 'measured';
  const over = new AbortController();
  await within(untilRun(runs, id, over.signal, isSettled), ms, '', signal).catch(() =>
    over.abort(),
  );
}

/** Gets the run the gestures that it asks for, gives its verdict, and tidies up after it. */
export async function followRun(
  runs: RunFeed,
  id: string,
  stage: Stage,
  { signal, linger }: Tempo,
): Promise<Verdict> {
  const until = (test: (run: RunView) => unknown): Promise<RunView> =>
    untilRun(runs, id, signal, test);
  const live = untilLeft(stage, signal);
  let opened = false;

  /** Silence may be a frozen browser's. That is then lost, and the run is left with no verdict. */
  async function requireBrowser(): Promise<void> {
    await live.revive();
    signal.throwIfAborted();
  }

  async function make(prompt: Prompt, page: string): Promise<GestureResult | undefined> {
    const { text: ask } = prompt;
    if (prompt.kind === 'wait') return undefined;
    if (prompt.kind === 'open-tab') {
      opened = true;
      return live.openTab(page, ask, true);
    }
    if (prompt.kind === 'confirm') {
      const seen =
        live.traits.seesDownloads &&
        (await within(
          until((run) => run.verdict),
          DOWNLOAD_MS,
          '',
        ).catch(ignore));
      if (seen) return undefined;
      if (live.traits.seesDownloads) await requireBrowser();
      return live.gesture({ kind: 'confirm', ask });
    }
    if (!live.traits.guided) await linger(BAIT_MS);
    if (prompt.kind === 'drag')
      return live.gesture({ kind: 'drag', target: prompt.target, to: prompt.to, ask });
    const staged = prompt.permission && (await live.allow(prompt.permission));
    if (staged) runs.observe(id, { kind: 'staged', text: staged });
    return live.gesture({ kind: prompt.kind, target: prompt.target, ask });
  }

  async function obey({ prompt, page = '' }: RunView): Promise<void> {
    if (!prompt) return;
    // A gesture may land where no agent can see it, so the run moving on also settles the question.
    const watching = setInterval(
      () => runs.view(id)?.prompt?.serial !== prompt.serial && stage.reply(),
      30,
    );
    try {
      const result = await make(prompt, page);
      if (!result) return;
      if (result.answer !== 'done') runs.observe(id, observationOf(result.answer, 'the attack'));
    } catch (error) {
      signal.throwIfAborted();
      // With no window, there is nothing more to wait for.
      runs.observe(id, {
        kind: prompt.kind === 'open-tab' ? 'unable' : 'fault',
        text: messageOf(error),
      });
    } finally {
      clearInterval(watching);
    }
    runs.obeyed(id, prompt.serial);
  }

  async function tidy(): Promise<void> {
    const address = runs.view(id)?.tidy;
    if (address && (await stage.steerTab(address)))
      await untilRun(runs, id, AbortSignal.timeout(TIDY_MS), (run) => !run.tidy).catch(ignore);
    await stage.closeTab();
  }

  try {
    for (let obeyed = 0; !runs.view(id)?.verdict;) {
      const run = await until(
        ({ verdict, prompt }) => verdict ?? (prompt && prompt.serial > obeyed),
      );
      obeyed = run.prompt?.serial ?? obeyed;
      await obey(run);
    }
    const { verdict } = await until((run) => run.verdict);
    if (verdict?.outcome !== 'exposed' && verdict?.basis !== 'confirmed') await requireBrowser();
    // A guided stage cannot see a request being refused, but the person can see the block page.
    if (
      stage.traits.guided &&
      verdict?.outcome === 'inconclusive' &&
      verdict.basis === 'measured' &&
      !verdict.untestable
    ) {
      const { answer } = await live.gesture({
        kind: 'confirm',
        ask: `${verdict.evidence} Did the attack go through, or did the browser show that it blocked it?`,
      });
      if (answer !== 'done') runs.observe(id, observationOf(answer, 'the attack'));
    }
    if (opened) await linger(LAST_LOOK_MS);
  } finally {
    if (opened) await tidy();
  }
  const latest = runs.view(id)?.verdict;
  if (!latest) throw new Error('The run has expired.');
  return latest;
}
