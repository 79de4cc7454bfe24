export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a figure beside its floor. A miss is reported, and fails nothing. */
export function printFigure({ name, ms, floor, floorMs, target, met }) {
  const ratio = (ms / floorMs).toFixed(2);
  console.log(
    `${name}: ${ms.toFixed(0)} ms | ${floor}: ${floorMs.toFixed(0)} ms | ${ratio}x | target ${target}: ${met ? 'met' : 'MISSED'}`,
  );
}
