import { EyeOff, Scan } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Pane, Wire, linesOnPage, type SceneProps } from '../props';

export default function ScreenCapture({ phase }: SceneProps): ReactNode {
  const [lines] = useState(linesOnPage);
  const page = lines.map((line, index) => (
    <p key={index} className="truncate border-b pb-0.5">
      {line}
    </p>
  ));
  return (
    <>
      <Pane title={document.title}>
        {page}
        <i className="absolute inset-1.5 rounded-md border-2 border-dashed border-danger" />
        {phase === 'second' && <i className="scene-flash fixed inset-0 bg-white" />}
      </Pane>
      <Wire phase={phase} />
      <Pane title="screenshot-0001.png" className={phase === 'blocked' ? 'bg-black' : undefined}>
        {phase === 'exposed' && page}
        {phase === 'blocked' && (
          <EyeOff
            className="scene-pop size-10 justify-self-center text-zinc-400"
            strokeWidth={1.5}
          />
        )}
        {(phase === 'first' || phase === 'second') && (
          <Scan className="size-10 animate-pulse justify-self-center text-soft" strokeWidth={1.5} />
        )}
      </Pane>
    </>
  );
}
