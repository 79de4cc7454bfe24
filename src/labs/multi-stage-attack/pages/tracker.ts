import { pause, show } from '../../kit/page';
import type { Progress } from '../stages';

const steps = [...document.querySelectorAll('li')];
let [round, drawing] = [0, Promise.resolve()];

export function resetTracker(text: string): void {
  round += 1;
  for (const step of steps) delete step.dataset.state;
  show('[role=status]', text);
}

async function draw(ofRound: number): Promise<void> {
  const reply = await fetch('progress').catch(() => undefined);
  if (!reply?.ok) return;
  const { passed, stopped } = (await reply.json()) as Progress;
  // The frame has loaded by now, so a link that never arrived is not still on its way.
  const why = stopped ?? (passed === 0 ? "The link never reached the outsider's site." : undefined);
  for (const [index, step] of steps.slice(0, why ? passed + 1 : passed).entries()) {
    if (!step.dataset.state) await pause(350);
    if (ofRound !== round) return;
    step.dataset.state = index < passed ? 'passed' : 'stopped';
  }
  if (why) show('[role=status]', `Stopped at stage ${passed + 1}. ${why}`);
  else if (passed === steps.length)
    show('[role=status]', 'All four stages happened. The outsider has the customer list.');
}

/** Shows what the toy sites have seen so far. */
export function updateTracker(): void {
  const ofRound = round;
  drawing = drawing.then(() => draw(ofRound));
}
