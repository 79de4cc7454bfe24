import type { ReactNode } from 'react';
import type { Overview } from '../../../src/formats/netlog/overview';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { NetLogView } from './netlog-view';
import type { NetLogWorker } from './worker';

const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export default function NetLogViewer(): ReactNode {
  return (
    <FileGate
      reading={useReader<NetLogWorker, Overview>(makeWorker)}
      what="a NetLog"
      help="Record one at chrome://net-export or edge://net-export. It may be gzipped or cut off, and up to 300 MB."
      sample={[
        'office-netlog.json',
        () => import('../../../fixtures/samples/office-netlog.json?raw'),
      ]}
    >
      {({ content, worker }) => <NetLogView log={content} worker={worker} />}
    </FileGate>
  );
}
