import { useState, type ReactNode } from 'react';
import { AttackerPane, Pane, Wire, linesOnPage, type SceneProps } from '../props';

export default function DataExfiltration({ phase }: SceneProps): ReactNode {
  const [lines] = useState(linesOnPage);
  return (
    <>
      <Pane title={document.title}>
        {lines.map((line, index) => (
          <p
            key={index}
            className={`truncate rounded-sm px-1.5 py-0.5 ${phase === 'first' || phase === 'blocked' ? 'bg-well' : 'bg-danger/12'}`}
          >
            {line}
          </p>
        ))}
        {phase === 'first' && (
          <i className="scene-sweep absolute inset-x-0 h-0.5 bg-danger shadow-[0_0_12px_3px_var(--danger)]" />
        )}
      </Pane>
      <Wire phase={phase} />
      <AttackerPane phase={phase} command="tail -f uploads.log" loot={lines} />
    </>
  );
}
