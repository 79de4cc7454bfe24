import type { Observation, RunFeed } from '../core/run';
import type { Stage } from '../core/stage';

/** Does one step or check. `noteIn` gives a run the dialogs that come up in it, before or after that call. */
export async function notingDialogs(
  stage: Stage,
  runs: RunFeed,
  work: (noteIn: (run: string) => void) => Promise<void>,
): Promise<void> {
  const unnoted: Observation[] = [];
  let run: string | undefined;
  const noteIn = (id: string): void => {
    run = id;
    for (const observation of unnoted.splice(0)) runs.observe(id, observation);
  };
  const unsubscribe = stage.subscribe((event) => {
    if (event.type !== 'dialog') return;
    unnoted.push(
      event.account
        ? { kind: 'dialog-answered', text: event.account }
        : { kind: 'dialog', text: 'A dialog has stopped the page.' },
    );
    if (run) noteIn(run);
  });
  await work(noteIn).finally(unsubscribe);
}
