import { shorten } from '../../core/text';
import { duration } from '../../core/units';
import type { Capture } from '../capture';
import type { Summary } from '../summary';
import { readTrace } from './read';
import { sliceIn } from './slices';

export function summariseTrace(capture: Capture): Summary {
  const { trace } = readTrace(capture);
  const { events, finished, threads, longTasks, screenshots, notes } = trace;
  const processes = new Set(threads.map(({ process }) => process)).size;
  const ms = trace.length / 1000;
  const longestTasks = longTasks.slice(0, 10).map((slice) => {
    const { name, start, total, thread } = sliceIn(trace, slice);
    return {
      name,
      process: thread.process,
      thread: thread.name,
      startMs: start / 1000,
      ms: total / 1000,
    };
  });
  const mostSelfTime = trace.totals.slice(0, 10).map(({ name, count, self, total }) => ({
    name,
    count,
    selfMs: self / 1000,
    totalMs: total / 1000,
  }));
  const [longest] = longestTasks;
  return {
    json: {
      format: 'trace',
      events,
      slices: finished,
      processes,
      threads: threads.length,
      ms,
      longTasks: longTasks.length,
      longestTasks,
      mostSelfTime,
      screenshots: screenshots.length,
      truncated: capture.truncated,
      notes,
    },
    lines: [
      ['Format', 'Trace'],
      ['Events', String(events)],
      ['Slices', `${finished} in ${duration(ms)}`],
      ['Processes', String(processes)],
      ['Threads', String(threads.length)],
      [
        'Long tasks',
        `${longTasks.length}${longest ? `. The longest took ${duration(longest.ms)}, on ${shorten(longest.thread, 40)}` : ''}`,
      ],
      [
        'Most self time',
        mostSelfTime
          .slice(0, 3)
          .map(({ name, selfMs }) => `${shorten(name, 40)} ${duration(selfMs)}`)
          .join(', ') || 'None',
      ],
      ['Screenshots', String(screenshots.length)],
    ],
  };
}
