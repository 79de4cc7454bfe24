import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button, IconButton } from '../../kit/ui/button';
import { edit } from './draft';
import { TextField } from './form/controls';
import { renameVar, setText, setVars } from './model/edits';
import type { Outline } from './model/outline';
import { Faults } from './parts';

type Vars = Outline['vars'];

/** A name is taken only when it is finished, since one on its way may be another's. */
function rename(vars: Vars, from: string, field: HTMLInputElement): void {
  const to = field.value.trim();
  if (to === from) return;
  if (/^[^{}$]{1,100}$/.test(to) && !vars.some(([name]) => name === to))
    return edit(renameVar(from, to));
  field.value = from;
  toast.error('A variable needs a name of its own, without $, { or }.');
}

function Variables({ vars }: { vars: Vars }): ReactNode {
  function add(): void {
    let number = vars.length + 1;
    while (vars.some(([name]) => name === `name${number}`)) number += 1;
    edit(setVars([...vars, [`name${number}`, '']]));
  }
  return (
    <div role="group" aria-label="Variables" className="grid grid-cols-1 gap-1.5">
      {vars.map(([name, value], index) => (
        <div key={index} className="flex items-center gap-2">
          <input
            key={name}
            aria-label={`Name of variable ${index + 1}`}
            className="control w-40 font-mono text-xs"
            defaultValue={name}
            onBlur={({ target }) => rename(vars, name, target)}
          />
          <span className="text-soft">=</span>
          <input
            aria-label={`Value of ${name}`}
            dir="auto"
            className="control w-0 flex-1"
            value={value}
            onChange={({ target }) =>
              edit(setVars(vars.with(index, [name, target.value])), `var ${name}`)
            }
          />
          <IconButton
            label={`Delete ${name}`}
            onClick={() => edit(setVars(vars.toSpliced(index, 1)))}
          >
            <Trash2 />
          </IconButton>
        </div>
      ))}
      <div className="flex flex-wrap items-center gap-x-2">
        <Button tone="quiet" className="-ms-2 px-2!" onClick={add}>
          <Plus /> Add variable
        </Button>
        {vars[0] && (
          <p className="text-xs wrap-anywhere text-soft">
            Write <code>{`\${${vars[0][0]}}`}</code> in any step or note.
          </p>
        )}
      </div>
    </div>
  );
}

export function Details({ outline }: { outline: Outline }): ReactNode {
  const field = (
    key: 'title' | 'customer' | 'minutes',
    label: string,
    placeholder?: string,
  ): ReactNode => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={outline[key]}
      onChange={(text) => edit(setText(key, text), key)}
    />
  );
  return (
    <section
      aria-label="Scenario"
      className="grid grid-cols-1 gap-2.5 rounded-xl border bg-card px-4 pt-3 pb-2 shadow-xs"
    >
      <div className="grid grid-cols-1 gap-3 @xl:grid-cols-[3fr_2fr_7.5rem]">
        {field('title', 'Title')}
        {field('customer', 'Customer', 'Shown in the header')}
        {field('minutes', 'Budget in minutes')}
      </div>
      <Faults of={outline.faults} />
      <Variables vars={outline.vars} />
    </section>
  );
}
