const COLOURS = 6;

/** An app sets `--series-0` to `--series-5` in its theme. */
export const seriesColour = (index: number): string => `var(--series-${index % COLOURS})`;
