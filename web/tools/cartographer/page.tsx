import { useState, type ReactNode } from 'react';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { Tabs } from '../../kit/views/record';
import { HarMap } from './har-map';
import { PortalMap } from './portal-map';
import type { LoadsContent, LoadsWorker } from './worker';

const MAPS = ['The portal', 'Who loads whom'] as const;

const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export default function Cartographer(): ReactNode {
  const [map, setMap] = useState<(typeof MAPS)[number]>('The portal');
  const reading = useReader<LoadsWorker, LoadsContent>(makeWorker);
  function open(file: File): void {
    setMap('Who loads whom');
    reading.open(file);
  }
  return (
    <>
      <Tabs label="Map" options={MAPS} value={map} onChange={setMap} className="border-b" />
      {map === 'The portal' && <PortalMap />}
      {/* It stays in the page, so that a HAR may be dropped on either map. */}
      <div className={map === 'The portal' ? 'hidden' : 'contents'}>
        <FileGate
          reading={{ ...reading, open }}
          what="a HAR file"
          help="Save one from the Network panel of a browser's developer tools. Chrome's says the most about who asked for what."
          sample={['shop.har', () => import('../../../fixtures/samples/shop.har?raw')]}
        >
          {({ content }) => map === 'Who loads whom' && <HarMap content={content} />}
        </FileGate>
      </div>
    </>
  );
}
