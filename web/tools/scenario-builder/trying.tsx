import { Check, LoaderCircle, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { reasonOf } from '../../kit/api';
import { useControl, type Control } from '../../kit/shows/control';
import { launchShow } from '../../kit/shows/launch';
import { idOf } from './actions';
import { draft, readingOf } from './draft';
import type { Place } from './model/outline';
import { stepsUpTo, trialOf, type Trial } from './model/trial';
import { describeStep } from './verbs';

const LOOKS = {
  busy: [LoaderCircle, 'bg-well text-soft *:first:animate-spin'],
  passed: [Check, 'bg-safe/10 text-safe'],
  failed: [X, 'bg-danger/8 text-danger'],
  skipped: [Minus, 'bg-well text-soft'],
} as const;

interface Result {
  state: keyof typeof LOOKS;
  text: string;
  /** Opens the stage, if the browser would not. */
  link?: string;
}

const useTried = create<{ id?: string; result?: Result }>(() => ({}));
let stopWatching: (() => void) | undefined;

export function forgetTrial(): void {
  stopWatching?.();
  useTried.setState({}, true);
}
// It would speak for another step, or for one that has changed since.
draft.subscribe(forgetTrial);

function resultOf({ status, view }: Control, { lines, from }: Trial): Result {
  if (status === 'over' || status === 'refused')
    return { state: 'failed', text: 'The try was ended.' };
  const named = (text: string): string =>
    text.replace(/\bat line (\d+):/, (whole, line: string) => {
      const step = lines[Number(line)];
      return step ? `at “${describeStep(step)}”:` : whole;
    });
  const steps = view?.position.scene === from ? view.scene.steps : [];
  const [last, failed] = [steps.at(-1), steps.find((step) => step.status === 'failed')];
  const earlier = view?.notice?.text.startsWith('An earlier') ? ` ${named(view.notice.text)}` : '';
  if (failed) {
    const which = failed === last ? '' : `“${failed.description}”, which it depends on, failed. `;
    return { state: 'failed', text: `${which}${failed.error}${earlier}` };
  }
  if (view?.failure) return { state: 'failed', text: view.failure };
  if (last?.status === 'skipped')
    return { state: 'skipped', text: 'It was skipped in the other tab.' };
  if (last?.status === 'passed') {
    const verdict = view?.feed.at(-1)?.verdict;
    return {
      state: 'passed',
      text: `It worked.${verdict ? ` The outcome was ${verdict.outcome}.` : ''}${earlier}`,
    };
  }
  const [question] = view?.questions ?? [];
  if (question && !question.link)
    return { state: 'busy', text: `The other tab needs you: ${question.text}` };
  return { state: 'busy', text: 'Playing in the other tab…', link: question?.link };
}

export async function tryStep(at: Required<Place>): Promise<void> {
  const { outline } = readingOf(draft.get().text);
  if (!outline) return;
  forgetTrial();
  let wanted = true;
  stopWatching = () => (wanted = false);
  function tell(result: Result): void {
    if (wanted) useTried.setState({ id: idOf(at), result });
  }
  const steps = stepsUpTo(outline, at);
  const faulty = steps.find(({ verb, faults }) => faults.length > 0 || verb === 'include');
  if (faulty) {
    const text =
      faulty.verb === 'include'
        ? 'A step after an include cannot be tried here. Export the scenario, and rehearse it.'
        : `Mend the fault in “${describeStep(faulty)}” first.`;
    return tell({ state: 'failed', text });
  }

  const trial = trialOf(outline, steps);
  tell({ state: 'busy', text: 'Starting…' });
  try {
    await launchShow({ text: trial.text }, trial.from);
  } catch (error) {
    return tell({ state: 'failed', text: reasonOf(error) });
  }
  if (!wanted) return;
  const stop = useControl.subscribe((control) => {
    const result = resultOf(control, trial);
    tell(result);
    if (result.state !== 'busy') stop();
  });
  stopWatching = stop;
}

export function TrialResult({ at }: { at: Place }): ReactNode {
  const result = useTried(({ id, result: latest }) => (id === idOf(at) ? latest : undefined));
  if (!result) return null;
  const [Icon, tone] = LOOKS[result.state];
  return (
    <p
      role="status"
      data-state={result.state}
      className={`flex gap-2 rounded-lg px-2.5 py-1.5 wrap-anywhere ${tone}`}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <span className="flex-1">{result.text}</span>
      {result.link && (
        <a href={result.link} target="_blank" rel="noopener" className="link">
          Open that tab
        </a>
      )}
    </p>
  );
}
