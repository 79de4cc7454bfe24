import { useState, type ReactNode } from 'react';
import type { DetourChoice } from '../../../src/core/show';
import { hasWords } from '../../../src/core/text';
import { sendCommand, useControl } from '../../kit/shows/control';
import { Dialog } from './parts';

const MOST_LISTED = 40;

export function OffScript({ onClose }: { onClose: () => void }): ReactNode {
  const [query, setQuery] = useState('');
  const found = useControl((control) => control.detours).filter(({ label, detail }) =>
    hasWords(`${label} ${detail}`, query),
  );
  function go(choice: DetourChoice | undefined): void {
    if (!choice) return;
    sendCommand({ type: 'detour', detour: choice.detour });
    onClose();
  }
  return (
    <Dialog title="Go off script" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          go(found[0]);
        }}
      >
        {/* Under 16 px, a phone zooms in on a field. */}
        <input
          type="search"
          aria-label="Find a screen, a lab or an attack"
          placeholder="Find a screen, a lab or an attack"
          className="h-11 w-full rounded-lg border bg-card px-3 text-base -outline-offset-1! placeholder:text-soft"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </form>
      <ul className="-mx-2 min-h-0 overflow-y-auto">
        {found.slice(0, MOST_LISTED).map((choice) => (
          <li key={choice.label + choice.detail}>
            <button
              type="button"
              className="grid min-h-11 w-full rounded-lg px-2 py-1 text-start -outline-offset-2! hover:bg-well"
              onClick={() => go(choice)}
            >
              {choice.label}
              <span className="truncate text-xs text-soft">{choice.detail}</span>
            </button>
          </li>
        ))}
      </ul>
      <p className="text-xs text-soft">
        {found.length === 0
          ? 'Nothing has all of those words.'
          : 'The show pauses. Resume brings it back to where it was.'}
      </p>
    </Dialog>
  );
}
