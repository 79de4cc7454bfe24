import { z } from 'zod';
import { UserError } from '../../core/errors';
import { failureOf } from '../../core/failures';
import { linesOf } from '../../core/lines';
import { MOST_TOKENS, type Prompt, type PromptEvent, type PromptSettings } from '../../core/prompt';
import { duration, size } from '../../core/units';
import { objectIn, textIn, type Loose } from '../../formats/loose';
import { countsIn, factsIn, faultText, parsed } from './anthropic-answers';

/** A local gateway takes any word for a key, and hiding `x` would garble every event. */
const SHORTEST_SECRET = 8;
const LIMITS = { silenceMs: 60_000, totalMs: 600_000, bytes: 10_000_000 };

export const promptSchema = z.object({
  system: z.string().default(''),
  messages: z
    .array(z.object({ role: z.enum(['user', 'assistant']), content: z.string().min(1) }))
    .min(1),
  maxTokens: z.int().min(1).max(MOST_TOKENS),
});

type Service = PromptSettings & { key: string };

/** Server-sent events. Each one's data repeats its name as `type`, so only the data is read. */
async function* eventsIn(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let data: string[] = [];
  for await (const line of lines) {
    if (line.startsWith('data:')) data.push(line.slice('data:'.length));
    if (line !== '') continue;
    if (data.length > 0) yield data.join('\n');
    data = [];
  }
}

/** Ends at `message_stop`, and throws at any other end. Pings and kinds of event yet to come are passed over. */
async function* replyIn(
  events: AsyncIterable<string>,
  read: (json: string) => Loose | undefined,
  elapsed: () => number,
): AsyncGenerator<PromptEvent> {
  let usage: Record<string, number> = {};
  let hasBegun = false;
  for await (const data of events) {
    const event = read(data);
    if (!event) throw new UserError('The API sent an event that is not JSON.');
    const [message, delta] = [objectIn(event.message), objectIn(event.delta)];
    if (event.type === 'message_stop') return;
    if (event.type === 'error') throw new UserError(faultText(event));
    if (event.type === 'message_start') {
      usage = countsIn(message.usage);
      // Its count of output is only a first figure, which would mislead if the reply were stopped.
      delete usage.output_tokens;
      yield { type: 'facts', facts: { model: textIn(message.model), usage } };
    }
    if (event.type === 'message_delta') {
      // These counts are running totals.
      usage = { ...usage, ...countsIn(event.usage) };
      yield { type: 'facts', facts: { usage, stopReason: textIn(delta.stop_reason) || undefined } };
    }
    if (event.type !== 'content_block_delta') continue;
    if (!hasBegun) yield { type: 'facts', facts: { firstTokenMs: elapsed() } };
    hasBegun = true;
    if (delta.type === 'text_delta') yield { type: 'text', text: textIn(delta.text) };
  }
  throw new UserError('The stream ended before the reply was complete.');
}

/** One call to the Messages API, never repeated. Every failure comes as a `fault`. */
export async function* ask(
  { baseUrl, model, key }: Service,
  { system, messages, maxTokens }: Prompt,
  leaving: AbortSignal,
  limits = LIMITS,
): AsyncGenerator<PromptEvent> {
  if (leaving.aborted) return;
  const ending = new AbortController();
  leaving.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  const giveUp = (ms: number, why: string): NodeJS.Timeout =>
    setTimeout(() => ending.abort(new UserError(`${why} ${duration(ms)}.`)), ms);
  const silence = giveUp(limits.silenceMs, 'The API sent nothing for');
  const total = giveUp(limits.totalMs, 'The reply was cut off after');
  let bytes = 0;
  function onChunk(more: number): void {
    silence.refresh();
    if ((bytes += more) > limits.bytes)
      throw new UserError(`The reply is over the limit of ${size(limits.bytes)}.`);
  }
  // A gateway may quote the key back, so it is taken out of whatever is read.
  const hide = (text: string): string =>
    key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '[key]');
  const read = (json: string): Loose | undefined => parsed(json, hide);
  const started = performance.now();
  const elapsed = (): number => performance.now() - started;
  let last: PromptEvent = { type: 'done' };
  try {
    const answer = await fetch(`${baseUrl}/v1/messages`, {
      method: 'POST',
      redirect: 'manual',
      signal: ending.signal,
      headers: {
        'content-type': 'application/json',
        'anthropic-version': '2023-06-01',
        'x-api-key': key,
      },
      body: JSON.stringify({
        model,
        max_tokens: maxTokens,
        stream: true,
        ...(system.trim() && { system }),
        messages,
      }),
    });
    yield { type: 'facts', facts: factsIn(answer, hide) };
    if (!answer.ok) {
      const lines: string[] = [];
      for await (const line of linesOf(answer.body, onChunk)) lines.push(line);
      throw new UserError(faultText(read(lines.join('\n')), answer.status));
    }
    if (!answer.headers.get('content-type')?.includes('text/event-stream'))
      throw new UserError(
        "The answer is not an event stream. Check ANTHROPIC_BASE_URL, and whether a proxy's page is in the way.",
      );
    yield* replyIn(eventsIn(linesOf(answer.body, onChunk)), read, elapsed);
  } catch (error) {
    const cause: unknown = ending.signal.aborted ? ending.signal.reason : error;
    last = {
      type: 'fault',
      text:
        cause instanceof UserError
          ? cause.message
          : `The call to ${baseUrl} failed: ${failureOf(cause)}.`,
    };
  } finally {
    [silence, total].forEach(clearTimeout);
    ending.abort();
  }
  yield { type: 'facts', facts: { totalMs: elapsed() } };
  yield last;
}
