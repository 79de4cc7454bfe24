import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Answer, Query } from './query';

export interface Job {
  query: Query;
  bookings: string[][];
}

const START_MS = 30_000;
const QUERY_MS = 1500;
const MOST_WAITING = 40;

let engine: Promise<Worker> | undefined;
let queue: Promise<unknown> = Promise.resolve();
const waiting = new Set<object>();

/** The thread's next message. A thread that fails or is late is ended. */
async function hear(worker: Worker, ms: number): Promise<unknown> {
  const message: Promise<unknown[]> = once(worker, 'message', { signal: AbortSignal.timeout(ms) });
  // A new listener makes the thread hold the process open again.
  worker.unref();
  try {
    return (await message)[0];
  } catch (error) {
    void worker.terminate();
    throw error;
  }
}

async function start(): Promise<Worker> {
  // The build puts this file beside the CLI's own.
  const file = new URL(/* @vite-ignore */ './sql-worker.js', import.meta.url);
  const worker = new Worker(file, { resourceLimits: { maxOldGenerationSizeMb: 128 } });
  // An error that comes after its query was given up must not end the server.
  worker.on('error', () => undefined);
  await hear(worker, START_MS);
  return worker;
}

/** Starts the thread ahead of the first query, whose run would otherwise wait for it against the clock. */
export function warmUp(): void {
  (engine ??= start()).catch(() => (engine = undefined));
}

async function execute(job: Job): Promise<Answer> {
  let worker: Worker | undefined;
  try {
    worker = await (engine ??= start());
    worker.postMessage(job);
    return (await hear(worker, QUERY_MS)) as Answer;
  } catch (error) {
    engine = undefined;
    if (!worker) throw error;
    const late = error instanceof Error && error.name === 'AbortError';
    return {
      error: `The query was stopped: ${late ? `it ran for more than ${QUERY_MS / 1000} seconds` : 'the database could not cope with it'}.`,
    };
  }
}

/** Runs queries in turn, away from the server's thread. Each asker has one place in the queue. */
export async function ask(asker: object, job: Job): Promise<Answer> {
  if (waiting.has(asker))
    return { error: 'Your last query is still running. Try again in a moment.' };
  if (waiting.size >= MOST_WAITING)
    return { error: 'The database is busy. Try again in a moment.' };
  waiting.add(asker);
  const answer = queue.then(() => execute(job)).finally(() => waiting.delete(asker));
  queue = answer.catch(() => undefined);
  return answer;
}
