import { Chalk, supportsColor, supportsColorStderr, type ChalkInstance } from 'chalk';
import type { Outcome } from '../core/verdict';

export function paintFor(stream: NodeJS.WriteStream): ChalkInstance {
  const support = stream === process.stderr ? supportsColorStderr : supportsColor;
  return new Chalk({ level: process.env.NO_COLOR || !support ? 0 : support.level });
}

export const OUTCOME_COLOURS = {
  exposed: 'red',
  blocked: 'green',
  inconclusive: 'yellow',
} as const satisfies Record<Outcome, string>;
