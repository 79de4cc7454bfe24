// Between the prompt console and its route, which answers with one `PromptEvent` a line.

export const MOST_TOKENS = 32_000;

export interface Prompt {
  system: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  maxTokens: number;
}

export interface PromptSettings {
  baseUrl: string;
  model: string;
}

export interface RateLimit {
  /** Such as `requests` or `input-tokens`. */
  name: string;
  limit?: number;
  remaining?: number;
  reset?: string;
}

/** What is known of one call so far. Times are the server's, from when it sent the request. */
export interface CallFacts {
  status?: number;
  requestId?: string;
  limits?: RateLimit[];
  retryAfterSeconds?: number;
  model?: string;
  /** By the API's own names, such as `input_tokens`. */
  usage?: Record<string, number>;
  stopReason?: string;
  firstTokenMs?: number;
  totalMs?: number;
}

/** A stream ends with `done` or `fault`. */
export type PromptEvent =
  | { type: 'facts'; facts: CallFacts }
  | { type: 'text'; text: string }
  | { type: 'fault'; text: string }
  | { type: 'done' };
