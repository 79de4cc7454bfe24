import type { Stage } from '../core/stage';

/**
 * The stage, but throwing at any use once the signal is aborted. An interruption ends only the call or
 * the pause under way, so a step of several moves would otherwise go on to its next.
 */
export function untilLeft(stage: Stage, signal: AbortSignal): Stage {
  return new Proxy(stage, {
    get(_, name): unknown {
      signal.throwIfAborted();
      const member: unknown = Reflect.get(stage, name);
      return typeof member === 'function' ? member.bind(stage) : member;
    },
  });
}
