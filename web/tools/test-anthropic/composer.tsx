import { SendHorizontal, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../kit/ui/button';
import type { Turn } from './use-conversation';

const EXAMPLE = 'In two sentences, what is TLS inspection?';

/** The seconds that are left, and how to start again. */
function useCountdown(): [number, (seconds: number) => void] {
  const [{ until, now }, setTimes] = useState({ until: 0, now: 0 });
  const left = Math.max(0, Math.ceil((until - now) / 1000));
  useEffect(() => {
    if (until <= now) return undefined;
    const timer = setTimeout(() => setTimes({ until, now: Date.now() }), 1000);
    return () => clearTimeout(timer);
  }, [until, now]);
  function start(seconds: number): void {
    const moment = Date.now();
    setTimes({ until: moment + seconds * 1000, now: moment });
  }
  return [left, start];
}

export function Composer({
  ready,
  busy,
  onSend,
  onStop,
}: {
  ready: boolean;
  busy: boolean;
  onSend: (question: string) => Promise<Turn>;
  onStop: () => void;
}): ReactNode {
  const [draft, setDraft] = useState(EXAMPLE);
  const [wait, startWait] = useCountdown();
  const canSend = ready && !busy && wait === 0 && draft.trim() !== '';

  async function send(): Promise<void> {
    if (!canSend) return;
    setDraft('');
    const { reply, facts, state } = await onSend(draft);
    if (state === 'failed') startWait(facts.retryAfterSeconds ?? 0);
    // A message that got no reply comes back, to be sent again.
    if (!reply.trim()) setDraft((since) => (since ? `${draft}\n${since}` : draft));
  }

  return (
    <div className="flex items-end gap-2 border-t p-3">
      <textarea
        aria-label="Message"
        placeholder="Enter sends, and Shift+Enter starts a new line"
        rows={2}
        className="control flex-1"
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          void send();
        }}
      />
      {busy ? (
        <Button onClick={onStop}>
          <Square /> Stop
        </Button>
      ) : (
        <Button tone="primary" disabled={!canSend} onClick={() => void send()}>
          <SendHorizontal /> {wait > 0 ? `Wait ${wait} s` : 'Send'}
        </Button>
      )}
    </div>
  );
}
