/** What `inspect` says of a file: as JSON, and as labelled lines. */
export interface Summary {
  json: { format: string; notes: string[] } & Record<string, unknown>;
  lines: [label: string, text: string][];
}
