import type { ReactNode } from 'react';
import type { Trace } from '../../../src/formats/trace/read';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { TraceView } from './trace-view';
import type { TraceWorker } from './worker';

const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export default function TraceViewer(): ReactNode {
  return (
    <FileGate
      reading={useReader<TraceWorker, Trace>(makeWorker)}
      what="a trace"
      help="Save one from the Performance panel of Chrome's developer tools, or from any profiler that writes trace events as JSON. It may be gzipped, and up to 300 MB."
      sample={['shop-trace.json', () => import('../../../fixtures/samples/shop-trace.json?raw')]}
    >
      {({ content, worker }) => <TraceView trace={content} worker={worker} />}
    </FileGate>
  );
}
