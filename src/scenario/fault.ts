export interface Problem {
  message: string;
  hint?: string;
}

export interface Fault extends Problem {
  file: string;
  line: number;
  column: number;
  /** The line itself, or the part of a very long line around the column. */
  source: string;
  /** Where the column falls in `source`, counting from 0. */
  caret: number;
}

/** Keys and indexes from the top of a file down to one value. */
export type Path = readonly (string | number)[];

export interface PlacedProblem extends Problem {
  path: Path;
  /** Point at the key rather than at its value. */
  atKey?: boolean;
}

export function headline({ file, line, column, message }: Fault): string {
  return `${file}:${line}:${column}: ${message}`;
}

export function formatFault(fault: Fault): string {
  const number = String(fault.line).padStart(4);
  const gutter = ' '.repeat(number.length);
  return [
    headline(fault),
    ...(fault.source
      ? [`${number} | ${fault.source}`, `${gutter} | ${' '.repeat(fault.caret)}^`]
      : []),
    ...(fault.hint ? [`${gutter} ${fault.hint}`] : []),
  ].join('\n');
}
