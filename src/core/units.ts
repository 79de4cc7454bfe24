const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const figure = (value: number): string => FIGURE.format(value);

export function size(bytes: number): string {
  if (bytes < 1e3) return `${Math.round(bytes)} B`;
  return bytes < 1e6
    ? `${figure(bytes / 1e3)} kB`
    : bytes < 1e9
      ? `${figure(bytes / 1e6)} MB`
      : `${figure(bytes / 1e9)} GB`;
}

export function duration(ms: number): string {
  if (ms > 0 && ms < 0.1) return `${figure(ms * 1e3)} µs`;
  return ms < 1e3
    ? `${figure(ms)} ms`
    : ms < 120_000
      ? `${figure(ms / 1e3)} s`
      : `${figure(ms / 60_000)} min`;
}
