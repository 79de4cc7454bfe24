import { useState } from 'react';
import { linesOf } from '../../../src/core/lines';
import type { CallFacts, Prompt, PromptEvent } from '../../../src/core/prompt';
import { reasonOf } from '../../kit/api';
import { callOutward, useCall } from '../../kit/outward/access';

export interface Turn {
  question: string;
  reply: string;
  facts: CallFacts;
  state: 'streaming' | 'done' | 'stopped' | 'failed';
  fault?: string;
}

interface Conversation {
  turns: Turn[];
  /** Resolves with the turn as it ended. */
  send: (question: string, options: Omit<Prompt, 'messages'>) => Promise<Turn>;
  stop: () => void;
  clear: () => void;
}

function after(turn: Turn, event: PromptEvent): Turn {
  if (event.type === 'facts') return { ...turn, facts: { ...turn.facts, ...event.facts } };
  if (event.type === 'text') return { ...turn, reply: turn.reply + event.text };
  return event.type === 'done'
    ? { ...turn, state: 'done' }
    : { ...turn, state: 'failed', fault: event.text };
}

export function useConversation(): Conversation {
  const [turns, setTurns] = useState<Turn[]>([]);
  const { begin, stop } = useCall();

  async function send(question: string, options: Omit<Prompt, 'messages'>): Promise<Turn> {
    const signal = begin();
    // The API refuses an empty message, so a turn that got no reply is dropped.
    const earlier = turns.filter(({ reply }) => reply.trim());
    const messages: Prompt['messages'] = earlier.flatMap((each) => [
      { role: 'user', content: each.question },
      { role: 'assistant', content: each.reply },
    ]);
    messages.push({ role: 'user', content: question });
    let turn: Turn = { question, reply: '', facts: {}, state: 'streaming' };
    const show = (next: Turn): void => setTurns([...earlier, (turn = next)]);
    show(turn);
    let fault = 'The server stopped answering before the reply was complete.';
    try {
      const response = await callOutward('/anthropic/messages', signal, { ...options, messages });
      for await (const line of linesOf(response.body))
        show(after(turn, JSON.parse(line) as PromptEvent));
    } catch (error) {
      if (!turn.facts.status) fault = reasonOf(error);
    }
    if (turn.state === 'streaming')
      show(signal.aborted ? { ...turn, state: 'stopped' } : { ...turn, state: 'failed', fault });
    return turn;
  }

  return { turns, send, stop, clear: () => setTurns([]) };
}
