import clsx from 'clsx';
import { CopyPlus, Plus, Trash2 } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../kit/ui/button';
import { copyAt, idOf, removeAt } from './actions';
import { edit } from './draft';
import { Gap, Grip, useCargo } from './dragging';
import { setText } from './model/edits';
import type { SceneOutline } from './model/outline';
import { StepPicker } from './palette';
import { Faults } from './parts';
import { StepRow } from './step-row';

const BARE = 'min-w-0 rounded-md px-2 -outline-offset-1! placeholder:text-soft hover:bg-well';

function Steps({ index, scene }: { index: number; scene: SceneOutline }): ReactNode {
  const [adding, setAdding] = useState(false);
  const end = { scene: index, step: scene.steps.length };
  return (
    <div className="border-t pt-1.5">
      <ol aria-label="Steps">
        {scene.steps.map((step, number) => (
          <StepRow key={number} at={{ scene: index, step: number }} step={step} />
        ))}
      </ol>
      <div className="relative px-1.5 pb-1.5">
        <Gap at={end} className="-top-px" />
        {end.step === 0 && (
          <p className="m-1.5 rounded-lg border border-dashed border-soft/50 px-4 py-6 text-center text-soft">
            A scene needs a step. Drag one here, or press Record and use the portal.
          </p>
        )}
        <Button tone="quiet" className="ms-4.5" onClick={() => setAdding(true)}>
          <Plus /> Add step
        </Button>
      </div>
      {adding && <StepPicker at={end} onClose={() => setAdding(false)} />}
    </div>
  );
}

function Card({ index, scene }: { index: number; scene: SceneOutline }): ReactNode {
  const at = { scene: index };
  const numbered = `Scene ${index + 1}`;
  const included = scene.include !== undefined;
  const { setNodeRef, listeners, isDragging } = useCargo({
    label: scene.include ?? (scene.title || numbered),
    from: at,
  });
  const write = (key: string, text: string): void =>
    edit(setText(key, text, index), `${idOf(at)} ${key}`);
  // An empty scene says so itself.
  const faults = scene.faults.filter(
    ({ message }) => !/^(This list is empty|"steps" )/.test(message),
  );
  return (
    <section
      id={idOf(at)}
      aria-label={numbered}
      className={clsx(
        'relative scroll-mt-14 rounded-xl border bg-card shadow-xs',
        isDragging && 'opacity-40',
      )}
    >
      <Gap at={at} className="-top-2" />
      <div ref={setNodeRef} className="flex items-center py-1.5 ps-1.75 pe-2.75">
        <Grip at={at} {...listeners} />
        <span className="me-0.5 grid size-6 shrink-0 place-items-center rounded-full bg-ink text-xs font-semibold text-page">
          {index + 1}
        </span>
        {included && <span className="ps-2 whitespace-nowrap text-soft">The scenes of</span>}
        <input
          aria-label={included ? 'Included file' : 'Scene title'}
          dir="auto"
          placeholder={numbered}
          className={`${BARE} h-8 flex-1 text-sm font-semibold`}
          value={scene.include ?? scene.title}
          onChange={({ target }) => write(included ? 'include' : 'title', target.value)}
        />
        <IconButton label="Duplicate scene" onClick={() => copyAt(at)}>
          <CopyPlus />
        </IconButton>
        <IconButton label="Delete scene" onClick={() => removeAt(at)}>
          <Trash2 />
        </IconButton>
      </div>
      {!included && (
        <div className="-mt-1 flex ps-14.25 pe-3 pb-2">
          <textarea
            aria-label="Speaker notes"
            dir="auto"
            placeholder="Speaker notes. Only you see them."
            className={`${BARE} w-full resize-none py-1 leading-relaxed text-soft field-sizing-content focus:text-ink`}
            value={scene.notes}
            onChange={({ target }) => write('notes', target.value)}
          />
        </div>
      )}
      <Faults of={faults} className="ps-16 pe-3 pb-2.5" />
      {!included && <Steps index={index} scene={scene} />}
    </section>
  );
}

export const SceneCard = memo(Card, (a, b) => JSON.stringify(a) === JSON.stringify(b));
