import clsx from 'clsx';
import { Check, ChevronRight, Dot, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import { sendCommand } from '../../kit/shows/control';

const MARKS = {
  passed: <Check aria-label="Passed" className="text-safe" />,
  failed: <X aria-label="Failed" className="text-danger" />,
  skipped: <Minus aria-label="Skipped" />,
  current: <ChevronRight aria-label="Current" className="text-accent" />,
  later: <Dot />,
};
/** A scene can have thousands. */
const STEPS_AROUND = 8;

export function SceneList({ view, onJump }: { view: ShowView; onJump?: () => void }): ReactNode {
  return (
    <ol className="-mx-1.5 max-h-[56dvh] overflow-y-auto">
      {view.sceneTitles.map((title, scene) => (
        <li key={scene}>
          <button
            type="button"
            aria-current={scene === view.position.scene}
            className={clsx(
              'flex min-h-10 w-full items-center gap-2 rounded-lg px-1.5 py-1 text-start -outline-offset-2! hover:bg-well aria-[current=true]:bg-accent/10 aria-[current=true]:font-semibold',
              scene < view.position.scene && 'text-soft',
            )}
            onClick={() => {
              sendCommand({ type: 'jump', scene });
              onJump?.();
            }}
          >
            <span className="min-w-5 shrink-0 text-end tabular-nums">{scene + 1}</span>
            <span className="min-w-0 wrap-anywhere">{title}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function StepList({ view: { scene, position } }: { view: ShowView }): ReactNode {
  const first = Math.max(
    0,
    Math.min(position.step - STEPS_AROUND, scene.steps.length - 2 * STEPS_AROUND),
  );
  return (
    <ol className="grid grid-cols-1 gap-1 text-[13px] [&_svg]:mt-0.5 [&_svg]:size-4 [&_svg]:shrink-0">
      {scene.steps
        .slice(first, first + 2 * STEPS_AROUND)
        .map(({ description, status, error }, index) => {
          const current = first + index === position.step;
          return (
            <li
              key={first + index}
              className={clsx('flex gap-1.5', current ? 'font-medium' : 'text-soft')}
            >
              {MARKS[status ?? (current ? 'current' : 'later')]}
              <span className="min-w-0 wrap-anywhere">
                {description}
                {error && !current && <span className="block text-danger">{error}</span>}
              </span>
            </li>
          );
        })}
    </ol>
  );
}
