import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { UserError } from '../../../src/core/errors';
import { RECORDING_TAB, type RecordedStep, type Take } from '../../../src/core/recording';
import { count } from '../../../src/core/text';
import { literal } from '../../../src/scenario/variables';
import { take } from '../../kit/shows/take';
import { Button } from '../../kit/ui/button';
import { reveal } from './actions';
import { choose, draft, edit, readingOf } from './draft';
import type { Value } from './model/document';
import { addScene, addStep, type NewStep } from './model/edits';
import { VerbIcon } from './parts';
import { describeStep } from './verbs';

const LOOK_MS = 200;
const MOST_SHOWN = 5;

function written(value: unknown): Value {
  if (typeof value !== 'object' || value === null) return literal(String(value));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, written(each)]));
}

const stepOf = ({ verb, args }: RecordedStep): NewStep => ({ verb, args: written(args) });

/** Adds what was recorded after the last scene, or into it if it is empty. Its tab then closes. */
function keepTake(): void {
  const recorded = take.get()?.scenes.filter(({ length }) => length > 0) ?? [];
  const scenes = readingOf(draft.get().text).outline?.scenes;
  if (!scenes) return void toast.error('Mend the YAML first. The recording is kept until then.');
  take.set(null);
  if (recorded.length === 0) return;
  const last = scenes.at(-1);
  const fills = last?.include === undefined && last?.steps.length === 0;
  const scene = scenes.length - Number(fills);
  reveal({ scene }, 'input', () => {
    edit((script) => {
      for (const [index, steps] of recorded.entries()) {
        if (index > 0 || !fills) addScene('')(script);
        steps.forEach((each, step) =>
          addStep({ scene: scene + index, step }, stepOf(each))(script),
        );
      }
    });
    choose();
  });
  toast.success(`Recorded ${count(recorded.flat().length, 'step')}`);
}

export function startRecording(): void {
  const id = Date.now().toString(36);
  take.set({ id, scenes: [] });
  const tab = window.open('/#apart', RECORDING_TAB + id);
  if (!tab) {
    take.set(null);
    throw new UserError('The browser blocked the new tab.', 'Allow pop-ups for this site.');
  }
  const timer = setInterval(() => {
    if (!tab.closed) return;
    clearInterval(timer);
    if (take.get()?.id === id) keepTake();
  }, LOOK_MS);
}

export function RecordingPanel({ take: { scenes } }: { take: Take }): ReactNode {
  const steps = scenes.flat();
  return (
    <section
      aria-label="Recording"
      className="grid grid-cols-1 gap-2 rounded-xl border border-danger/50 bg-card px-4 py-3 shadow-xs"
    >
      <div className="flex flex-wrap items-center gap-2">
        <span className="size-2.5 animate-pulse rounded-full bg-danger" />
        <p role="status" className="me-auto">
          <strong className="font-semibold">Recording in the other tab</strong>
          <span className="text-soft"> · {count(steps.length, 'step')} so far</span>
        </p>
        <Button onClick={() => take.set(null)}>Discard</Button>
        <Button tone="primary" onClick={keepTake}>
          Stop and keep
        </Button>
      </div>
      <ol className="grid grid-cols-1 gap-1.5 empty:hidden">
        {steps.slice(-MOST_SHOWN).map((step, index) => (
          <li key={index} className="flex items-center gap-2.5">
            <VerbIcon verb={step.verb} />
            <span className="truncate">{describeStep({ ...stepOf(step), faults: [] })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
