import { ChevronLeft, ChevronRight, EyeOff, ListOrdered, Pause, Power, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import type { ShowCommand } from '../../../src/core/show';
import { sendCommand, useControl } from '../../kit/shows/control';
import { useConsoleKeys } from './keys';
import { OffScript } from './off-script';
import { Dialog, TAP, ToolButton } from './parts';
import { SceneList } from './script';

const ENDINGS: [label: string, command: ShowCommand][] = [
  ['Replay this scene', { type: 'retry' }],
  ['Reset the data and start again', { type: 'reset' }],
  ['End the show', { type: 'quit' }],
];

export function Transport({ view, more }: { view: ShowView; more?: ReactNode }): ReactNode {
  const live = useControl(({ status }) => status === 'live');
  const [dialog, setDialog] = useState<'scenes' | 'find' | 'end'>();
  const close = (): void => setDialog(undefined);
  useConsoleKeys(setDialog);
  const { phase, blank, questions } = view;
  const stuck =
    phase === 'held' || phase === 'finished' || (questions.length > 0 && phase !== 'paused');
  return (
    <fieldset
      disabled={!live}
      aria-label="Show controls"
      className="grid min-w-0 grid-cols-1 gap-2 @3xl:grid-cols-[2fr_3fr] @3xl:items-center"
    >
      <div className="flex gap-1">
        <ToolButton icon={ListOrdered} label="Scenes" onClick={() => setDialog('scenes')} />
        <ToolButton icon={Search} label="Off script" onClick={() => setDialog('find')} />
        <ToolButton
          icon={EyeOff}
          label="Blank"
          aria-pressed={blank}
          onClick={() => sendCommand({ type: 'blank' })}
        />
        <ToolButton
          icon={Pause}
          label="Pause"
          aria-pressed={phase === 'paused'}
          onClick={() => sendCommand({ type: 'pause' })}
        />
        {more}
        <ToolButton icon={Power} label="End" onClick={() => setDialog('end')} />
      </div>
      <div className="flex h-20 gap-2">
        <button
          type="button"
          className={`${TAP} w-24 shrink-0 gap-1! bg-card px-2!`}
          onClick={() => sendCommand({ type: 'back' })}
        >
          <ChevronLeft className="size-5" /> Back
        </button>
        <button
          type="button"
          aria-label={phase === 'paused' ? 'Resume' : 'Next'}
          disabled={stuck && !blank}
          className={`${TAP} min-w-0 flex-1 border-transparent bg-accent text-on-accent`}
          onClick={() => sendCommand({ type: 'next' })}
        >
          <span className="grid min-w-0 flex-1 text-start">
            <span className="text-lg font-semibold">{phase === 'paused' ? 'Resume' : 'Next'}</span>
            <span className="truncate text-[13px]">{view.next}</span>
          </span>
          <ChevronRight className="size-7 shrink-0" />
        </button>
      </div>
      {dialog === 'scenes' && (
        <Dialog title="Jump to a scene" onClose={close}>
          <SceneList view={view} onJump={close} />
        </Dialog>
      )}
      {dialog === 'find' && <OffScript onClose={close} />}
      {dialog === 'end' && (
        <Dialog title="Start again, or end" onClose={close}>
          {ENDINGS.map(([label, command]) => (
            <button
              key={label}
              type="button"
              className={`${TAP} bg-well ${command.type === 'quit' ? 'text-danger' : ''}`}
              onClick={() => {
                sendCommand(command);
                close();
              }}
            >
              {label}
            </button>
          ))}
        </Dialog>
      )}
    </fieldset>
  );
}
