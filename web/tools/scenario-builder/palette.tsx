import type { ReactNode } from 'react';
import { insertStep } from './actions';
import { useCargo } from './dragging';
import type { Place } from './model/outline';
import { VerbIcon } from './parts';
import { Picker } from './picker';
import { GROUPS, findVerb, inWords, type Verb } from './verbs';

const ITEMS = GROUPS.flatMap(({ verbs }) => verbs).map(({ name, summary }) => ({
  id: name,
  title: inWords(name),
  detail: summary,
  icon: <VerbIcon verb={name} />,
}));

function Chip({ verb }: { verb: Verb }): ReactNode {
  const label = inWords(verb.name);
  const { setNodeRef, listeners } = useCargo({ label, verb: verb.name });
  return (
    <button
      ref={setNodeRef}
      type="button"
      title={verb.summary}
      className="flex h-7.5 cursor-grab! items-center gap-2 rounded-lg px-1 text-start hover:bg-well"
      {...listeners}
      onClick={() => insertStep(verb)}
    >
      <VerbIcon verb={verb.name} /> {label}
    </button>
  );
}

export function Palette(): ReactNode {
  return (
    <section
      aria-label="Step palette"
      className="sticky top-28 hidden max-h-[calc(100dvh-8rem)] gap-2 overflow-y-auto rounded-xl border bg-card p-3 shadow-xs [scrollbar-width:thin] @3xl:grid"
    >
      <h2 className="px-1 text-sm font-semibold">
        Steps <span className="ms-1 text-xs font-normal text-soft">Click or drag to add</span>
      </h2>
      {GROUPS.map(({ title, verbs }) => (
        <div key={title} role="group" aria-label={title} className="grid grid-cols-2">
          <h3 className="col-span-2 px-1 pb-0.5 text-xs font-medium text-soft">{title}</h3>
          {verbs.map((verb) => (
            <Chip key={verb.name} verb={verb} />
          ))}
        </div>
      ))}
    </section>
  );
}

export function StepPicker({
  at,
  onClose,
}: {
  at: Required<Place>;
  onClose: () => void;
}): ReactNode {
  function add(name: string): void {
    const verb = findVerb(name);
    // Once the dialog has let go of the focus, the new step's form can take it.
    if (verb) queueMicrotask(() => insertStep(verb, at));
  }
  return <Picker title="Find a step" items={ITEMS} onPick={add} onClose={onClose} />;
}
