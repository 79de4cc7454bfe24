import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../kit/ui/badge';
import { Fault } from '../../kit/views/fault';
import type { Turn } from './use-conversation';

const ENDINGS = new Map([
  ['max_tokens', 'Cut off at max tokens'],
  ['model_context_window_exceeded', 'Cut off by the context window'],
  ['refusal', 'The model declined'],
]);

function Exchange({ turn: { question, reply, state, fault, facts } }: { turn: Turn }): ReactNode {
  const ending =
    state === 'stopped'
      ? 'Stopped'
      : (ENDINGS.get(facts.stopReason ?? '') ??
        (state === 'done' && !reply.trim() && 'The reply has no text'));
  return (
    <article
      aria-busy={state === 'streaming'}
      className="grid grid-cols-1 justify-items-start gap-2 wrap-anywhere whitespace-pre-wrap"
    >
      <p className="max-w-[85%] justify-self-end rounded-xl bg-accent/10 px-3 py-2">{question}</p>
      {reply && <p className="max-w-[85%] rounded-xl bg-well px-3 py-2">{reply}</p>}
      {state === 'streaming' && (
        <LoaderCircle
          role="img"
          aria-label="Replying"
          className="size-4 animate-spin text-accent"
        />
      )}
      {ending && <Badge tone="caution">{ending}</Badge>}
      <Fault>{fault}</Fault>
    </article>
  );
}

export function Transcript({ turns }: { turns: readonly Turn[] }): ReactNode {
  return (
    // A reversed column stays at its end as text arrives, unless the reader has scrolled away.
    <div
      role="log"
      aria-label="Messages"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
      tabIndex={0}
      className="flex min-h-56 flex-[1_1_0px] flex-col-reverse overflow-y-auto -outline-offset-2!"
    >
      {turns.length === 0 ? (
        <p className="empty m-auto">
          Send a message to test the connection. The reply appears as it streams in.
        </p>
      ) : (
        <div className="mb-auto grid grid-cols-1 gap-4 p-4">
          {turns.map((turn, index) => (
            <Exchange key={index} turn={turn} />
          ))}
        </div>
      )}
    </div>
  );
}
