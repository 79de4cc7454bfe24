import { bisector, range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Screenshot } from '../../../src/formats/trace/gather';
import { time, type Span } from './span';

const FRAMES = 12;
const byTime = bisector(({ at }: Screenshot) => at);

/** What the screen showed by the end of each equal part of the span. */
export function Filmstrip({
  screenshots,
  span,
  chosen,
  onChoose,
}: {
  screenshots: Screenshot[];
  span: Span;
  chosen?: number;
  onChoose: (screenshot: number) => void;
}): ReactNode {
  return (
    <div role="group" aria-label="Screenshots" className="flex h-14 border-t bg-well">
      {range(FRAMES).map((frame) => {
        const index =
          byTime.right(screenshots, span.from + span.width * ((frame + 1) / FRAMES)) - 1;
        const shot = screenshots[index];
        if (!shot) return <span key={frame} className="flex-1" />;
        return (
          <button
            key={frame}
            type="button"
            aria-pressed={index === chosen}
            className="min-w-0 flex-1 -outline-offset-2! hover:bg-accent/15 aria-pressed:bg-accent/30"
            onClick={() => onChoose(index)}
          >
            <img
              src={shot.picture}
              alt={`Screenshot at ${time(shot.at)}`}
              decoding="async"
              className="size-full object-contain p-0.5"
            />
          </button>
        );
      })}
    </div>
  );
}
