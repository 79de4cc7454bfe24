import clsx from 'clsx';
import { CopyPlus, Play, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '../../kit/ui/button';
import { copyAt, idOf, removeAt } from './actions';
import { choose, edit, useDesk } from './draft';
import { Gap, Grip, useCargo } from './dragging';
import { Fields } from './form/fields';
import { labelOf } from './form/words';
import { setArgs } from './model/edits';
import type { Place, StepOutline } from './model/outline';
import { canTry } from './model/trial';
import { Faults, VerbIcon } from './parts';
import { TrialResult, tryStep } from './trying';
import { describeStep, findVerb } from './verbs';

interface Props {
  at: Required<Place>;
  step: StepOutline;
}

function StepForm({ at, step }: Props): ReactNode {
  const verb = findVerb(step.verb);
  if (!verb) return <p className="text-soft">Mend this step in the YAML view, or delete it.</p>;
  const { name, shape, summary } = verb;
  return (
    <>
      <div className="form-fields empty:hidden">
        <Fields
          name={name}
          label={shape.kind === 'named' && shape.isTarget ? 'Target' : labelOf(name)}
          shape={shape}
          value={step.args}
          optional={false}
          onChange={(args) => edit(setArgs(at, args), `${idOf(at)} ${document.activeElement?.id}`)}
        />
      </div>
      <p className="text-xs text-soft">
        {name === 'include'
          ? `${summary} A page cannot read files: export the scenario to check and play it.`
          : summary}
      </p>
    </>
  );
}

function Row({ at, step }: Props): ReactNode {
  const open = useDesk(({ chosen }) => chosen?.scene === at.scene && chosen.step === at.step);
  const label = describeStep(step);
  const { setNodeRef, listeners, isDragging } = useCargo({ label, verb: step.verb, from: at });
  return (
    <li
      id={idOf(at)}
      className={clsx('relative scroll-mt-14 scroll-mb-4 px-1.5', isDragging && 'opacity-40')}
    >
      <Gap at={at} className="-top-px" />
      <div
        className={clsx(
          'group rounded-lg border',
          open ? 'my-1 border-accent/50 shadow-xs' : 'border-transparent hover:bg-well/60',
        )}
      >
        <div ref={setNodeRef} className="flex items-center pe-1">
          <Grip at={at} {...listeners} />
          <button
            type="button"
            aria-expanded={open}
            className="flex h-9 min-w-0 flex-1 items-center gap-2.5 rounded-md text-start -outline-offset-2!"
            {...listeners}
            onClick={() => choose(open ? { scene: at.scene } : at)}
          >
            <VerbIcon verb={step.verb} />
            <span className={clsx('truncate', open && 'font-medium')}>{label}</span>
          </button>
          <div
            className={clsx(
              'flex',
              !open && 'opacity-0 group-focus-within:opacity-100 group-hover:opacity-100',
            )}
          >
            {canTry(step.verb) && (
              <Button
                tone="quiet"
                aria-label="Try this step"
                className="px-2!"
                onClick={() => void tryStep(at)}
              >
                <Play /> Try
              </Button>
            )}
            <IconButton label="Duplicate step" onClick={() => copyAt(at)}>
              <CopyPlus />
            </IconButton>
            <IconButton label="Delete step" onClick={() => removeAt(at)}>
              <Trash2 />
            </IconButton>
          </div>
        </div>
        <div className="grid grid-cols-1 gap-2.5 ps-6 pe-3 pb-2.5 empty:hidden @2xl:ps-14.5">
          {open && <StepForm at={at} step={step} />}
          <Faults of={step.faults} />
          <TrialResult at={at} />
        </div>
      </div>
    </li>
  );
}

/** Each key reads the whole draft anew, and only the step that it changed needs drawing. */
export const StepRow = memo(Row, (a, b) => JSON.stringify(a) === JSON.stringify(b));
