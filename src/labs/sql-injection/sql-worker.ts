// A thread of its own, and the only place where SQLite is loaded. Its database is in memory.
import { parentPort } from 'node:worker_threads';
import initSqlJs, { type SqlValue, type Statement } from 'sql.js';
import type { Job } from './database';
import { SQLITE_SAYS, type Answer } from './query';

const HEAP_BYTES = 4_000_000;
const MOST_ROWS = 50;
const MOST_CHARACTERS = 10_000;
const LONGEST_ERROR = 200;

// Listening first keeps the event loop alive. With an empty one Node waits until the Wasm has been
// optimised in the background, and that wait would count against the first query's time.
parentPort?.on('message', (job: Job) => parentPort?.postMessage(answer(job)));
const { Database } = await initSqlJs();

const sizeOf = (value: SqlValue): number =>
  value instanceof Uint8Array ? 2 * value.length : String(value).length;
const textOf = (value: SqlValue): string =>
  value instanceof Uint8Array ? Buffer.from(value).toString('hex') : String(value ?? 'NULL');

function read(statement: Statement): Answer {
  const rows: string[][] = [];
  let size = 0;
  while (statement.step()) {
    if (rows.length === MOST_ROWS)
      return { error: `The query was stopped: it gave more than ${MOST_ROWS} rows.` };
    const row = statement.get();
    for (const value of row) size += sizeOf(value);
    if (size > MOST_CHARACTERS) return { error: 'The query was stopped: its result is too large.' };
    rows.push(row.map(textOf));
  }
  return { rows };
}

function answer({ query, bookings }: Job): Answer {
  const database = new Database();
  try {
    // Temporary tables would otherwise go to files, which the heap limit does not cover.
    database.run(`PRAGMA hard_heap_limit = ${HEAP_BYTES}; PRAGMA temp_store = MEMORY`);
    database.run('CREATE TABLE bookings (reference TEXT, name TEXT, play TEXT, ticket TEXT)');
    for (const booking of bookings)
      database.run('INSERT INTO bookings VALUES (?, ?, ?, ?)', booking);
    // Only the first statement is prepared, so nothing after a semicolon can lift the limits.
    return read(database.prepare(query.sql, query.parameters));
  } catch (error) {
    // After a trap the engine cannot be trusted, so the thread ends and is replaced.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    const message = error instanceof Error ? error.message : String(error);
    return { error: SQLITE_SAYS + message.slice(0, LONGEST_ERROR) };
  } finally {
    database.close();
  }
}

// Wasm is compiled as it is first used, which must not count against a learner's time.
answer({
  query: { sql: 'SELECT * FROM bookings WHERE 1', parameters: [] },
  bookings: [['', '', '', '']],
});
parentPort?.postMessage('ready');
