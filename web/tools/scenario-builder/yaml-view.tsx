import { useRef, type ReactNode } from 'react';
import type { Fault } from '../../../src/scenario/fault';
import { CopyButton } from '../../kit/ui/copy-button';
import { Panel } from '../../kit/views/record';
import { change, draft } from './draft';

export function YamlView({ text, faults }: { text: string; faults: Fault[] }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = text.split('\n');
  const faulty = new Set(faults.map(({ line }) => line));

  function goTo({ line, column }: Fault): void {
    const offset = lines.slice(0, line - 1).join('\n').length + Number(line > 1) + column - 1;
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(offset, offset);
    document.getElementById(`line-${line}`)?.scrollIntoView({ block: 'center' });
  }

  return (
    <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[minmax(0,1fr)_17rem]">
      <div className="flex overflow-hidden rounded-xl border bg-card font-mono text-xs leading-5 shadow-xs has-focus:border-accent">
        <div aria-hidden className="border-e bg-well py-3 text-end text-soft select-none *:px-2.5">
          {lines.map((_line, index) => (
            <div
              key={index}
              id={`line-${index + 1}`}
              className={faulty.has(index + 1) ? 'bg-danger text-on-accent' : undefined}
            >
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label="The scenario as YAML"
          wrap="off"
          spellCheck={false}
          rows={lines.length + 1}
          className="w-0 flex-1 resize-none overflow-y-hidden p-3 outline-none!"
          value={text}
          onChange={({ target }) => change({ ...draft.get(), text: target.value }, 'yaml')}
        />
      </div>
      <Panel
        title="Check"
        className="sticky top-28"
        tools={<CopyButton text={text} label="Copy the YAML" />}
      >
        {faults.length === 0 && (
          <p className="text-soft">
            No faults. This is the file that Export saves, and you can edit it here.
          </p>
        )}
        <ul className="grid max-h-[60dvh] grid-cols-1 gap-3 overflow-y-auto wrap-anywhere">
          {faults.map((fault, index) => (
            <li key={index}>
              <button type="button" className="link font-medium" onClick={() => goTo(fault)}>
                Line {fault.line}
              </button>
              <p className="text-danger">{fault.message}</p>
              <p className="text-soft">{fault.hint}</p>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
