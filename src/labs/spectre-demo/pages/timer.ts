const TICKS = 8;
/** Ends the wait under a clock that barely moves, or does not move at all. */
const MOST_READS = 1_000_000;

/** The smallest step that this browser's clock was seen to take, in nanoseconds. */
export function measureTimer(): number | undefined {
  const steps: number[] = [];
  let last = performance.now();
  for (let reads = 0; reads < MOST_READS && steps.length < TICKS; reads += 1) {
    const now = performance.now();
    if (now > last) steps.push(now - last);
    last = now;
  }
  return steps.length > 0 ? Math.min(...steps) * 1e6 : undefined;
}

export function duration(ns: number): string {
  const rounded = Number(ns.toPrecision(2));
  if (rounded >= 1e6) return `${rounded / 1e6} ms`;
  return rounded >= 1e3 ? `${rounded / 1e3} µs` : `${rounded} ns`;
}
