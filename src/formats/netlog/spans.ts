import type { NetEvent } from './read';

/** A lone event, or one that begins together with its end. */
export interface Span {
  event: NetEvent;
  end?: NetEvent;
  depth: number;
  /** The places of its two events among the source's. One that never ends runs to the last. */
  from: number;
  to: number;
}

/** An end closes the latest begin of its own name, since spans may overlap. One with no begin stands alone. */
export function spansOf(events: NetEvent[]): Span[] {
  const [spans, open] = [[] as Span[], new Map<string, Span[]>()];
  let depth = 0;
  for (const [index, event] of events.entries()) {
    const begun = event.phase === 'end' ? open.get(event.name)?.pop() : undefined;
    if (begun) {
      Object.assign(begun, { end: event, to: index });
      depth -= 1;
      continue;
    }
    const span = {
      event,
      depth,
      from: index,
      to: event.phase === 'begin' ? events.length - 1 : index,
    };
    spans.push(span);
    if (event.phase !== 'begin') continue;
    if (open.get(event.name)?.push(span) === undefined) open.set(event.name, [span]);
    depth += 1;
  }
  return spans;
}
