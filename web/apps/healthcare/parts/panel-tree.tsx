import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Condition } from '../data/conditions';

interface Chosen {
  /** Empty for all of them. */
  panel: string;
  component: string;
}

const NODE =
  'flex w-full items-center gap-1.5 px-2 py-0.5 text-start hover:bg-card aria-pressed:bg-(--sidebar) aria-pressed:text-accent';

export function PanelTree({
  panels,
  panel,
  component,
  onChange,
}: Chosen & { panels: Condition['panel'][]; onChange: (chosen: Chosen) => void }): ReactNode {
  const folder = (title: string, chosen: Chosen): ReactNode => (
    <button
      type="button"
      className={`${NODE} font-semibold`}
      aria-pressed={chosen.panel === panel}
      onClick={() => onChange(chosen)}
    >
      <FolderOpen className="size-4 shrink-0 text-caution" /> {title}
    </button>
  );
  return (
    <div role="group" aria-label="Panels" className="py-1.5">
      {folder('All laboratory results', { panel: '', component })}
      <ul className="ms-3.5 border-s">
        {panels.map(([title, analytes]) => (
          <li key={title}>
            {folder(title, { panel: title, component: analytes[0]?.name ?? component })}
            <ul className="ms-3.5 border-s">
              {analytes.map(({ name }) => (
                <li key={name}>
                  <button
                    type="button"
                    className={NODE}
                    aria-pressed={name === component}
                    onClick={() => onChange({ panel: title, component: name })}
                  >
                    {name}
                  </button>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </div>
  );
}
