import { useState, type ReactNode } from 'react';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { Tabs } from '../../kit/views/record';
import { FileView } from './file-view';
import { LiveHandshake } from './live-handshake';
import type { TlsContent, TlsWorker } from './worker';

const MODES = ['Certificate file', 'Live handshake'] as const;

const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export default function TlsAnalyzer(): ReactNode {
  const [mode, setMode] = useState<(typeof MODES)[number]>(MODES[0]);
  const reading = useReader<TlsWorker, TlsContent>(makeWorker);
  function open(file: File): void {
    setMode('Certificate file');
    reading.open(file);
  }
  // Both stay mounted, so that a file and a live chain can be compared.
  const pane = (own: typeof mode): string =>
    own === mode ? 'certificates grid grid-cols-1 gap-4' : 'hidden';
  return (
    <>
      <Tabs label="Source" options={MODES} value={mode} onChange={setMode} className="border-b" />
      <div className={pane('Certificate file')}>
        <FileGate
          reading={{ ...reading, open }}
          what="a certificate or a chain"
          help="PEM, DER or PKCS#7, in any order. It may be gzipped, and up to 1 MB."
          sample={[
            'valid-chain.pem',
            () => import('../../../fixtures/certificates/valid-chain.pem?raw'),
          ]}
        >
          {(opened) => <FileView {...opened} />}
        </FileGate>
      </div>
      <div className={pane('Live handshake')}>
        <LiveHandshake />
      </div>
    </>
  );
}
