import { FilePlus2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../src/core/text';
import { useScenarios, type Startable } from '../../kit/shows/scenarios';
import { Button } from '../../kit/ui/button';
import { ConfirmButton } from '../../kit/views/confirm';
import { Sheet } from '../../kit/views/sheet';
import { newDraft } from './draft';
import { deleteSaved, openDraft, openShipped } from './files';

type Open = (how: () => Promise<void> | void) => void;

function Shelf({
  title,
  items,
  open,
}: {
  title: string;
  items: Startable[];
  open: Open;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="pb-1 text-xs font-medium text-soft">{title}</h3>
      <ul className="-mx-2">
        {items.map(({ id, title: name, scenes, minutes, source }) => (
          <li key={id} className="flex items-center gap-2">
            <button
              type="button"
              className="flex min-w-0 flex-1 items-baseline gap-3 rounded-lg p-2 text-start hover:bg-well"
              onClick={() =>
                open(() =>
                  'text' in source ? openDraft({ text: source.text, id }) : openShipped(id),
                )
              }
            >
              <span className="me-auto truncate font-medium">{name}</span>
              <span className="whitespace-nowrap text-soft">
                {count(scenes, 'scene')}
                {minutes !== undefined && ` · ${minutes} min`}
              </span>
            </button>
            {'text' in source && (
              <ConfirmButton verb="Delete" what={name} onConfirm={() => deleteSaved(id)}>
                It goes from this browser and from the Demo Controller. Exported files stay.
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Library({ attempt, onClose }: { attempt: Open; onClose: () => void }): ReactNode {
  const all = useScenarios();
  const open: Open = (how) => {
    onClose();
    attempt(how);
  };
  return (
    <Sheet title="Open a scenario" onClose={onClose}>
      <Button className="justify-self-start" onClick={() => open(() => openDraft(newDraft()))}>
        <FilePlus2 /> Start a blank one
      </Button>
      <Shelf
        title="Saved in this browser"
        items={all.filter(({ source }) => 'text' in source)}
        open={open}
      />
      <Shelf
        title="Start from a shipped one"
        items={all.filter(({ source }) => 'shipped' in source)}
        open={open}
      />
    </Sheet>
  );
}
