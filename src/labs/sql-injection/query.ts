export interface Query {
  sql: string;
  parameters: string[];
}

export type Answer = { rows: string[][] } | { error: string };

export const LONGEST_INPUT = 300;
/** How an error begins that is SQLite's, and not one of our limits. */
export const SQLITE_SAYS = 'SQLite: ';

const SELECT = 'SELECT name, play, ticket FROM bookings';

export function buildQuery(typed: string, defence: boolean): Query {
  // #region vulnerable
  // The input becomes part of the SQL, so a quote mark in it ends the string.
  if (!defence) return { sql: `${SELECT} WHERE reference = '${typed}'`, parameters: [] };
  // #endregion
  // #region fixed
  // The SQL never changes. The input travels beside it, and can only ever be a value.
  return { sql: `${SELECT} WHERE reference = ?`, parameters: [typed] };
  // #endregion
}
