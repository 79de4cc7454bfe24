import type { Remote } from 'comlink';
import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { messageOf } from '../../../src/core/errors';
import { count } from '../../../src/core/text';
import { FileGate } from '../../kit/files/file-gate';
import { useReader } from '../../kit/files/use-reader';
import { saveFile } from '../../kit/save-file';
import { Button } from '../../kit/ui/button';
import { HarView } from './har-view';
import type { HarContent, HarWorker } from './worker';

const makeWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

function ExportRedacted({ name, worker }: { name: string; worker: Remote<HarWorker> }): ReactNode {
  const [busy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    try {
      const { file, removed } = await worker.redacted();
      saveFile(
        `${name.replace(/(\.har|\.json)?(\.gz)?$/i, '')}-redacted.har`,
        file,
        'application/json',
      );
      toast.success(`Removed ${count(removed, 'secret')}`, {
        description: 'Names, addresses and other personal data are still in it.',
      });
    } catch (error) {
      toast.error(`It could not be redacted: ${messageOf(error)}`);
    }
    setBusy(false);
  }
  return (
    <Button disabled={busy} onClick={() => void save()}>
      <ShieldCheck /> {busy ? 'Redacting…' : 'Export redacted'}
    </Button>
  );
}

export default function HarViewer(): ReactNode {
  return (
    <FileGate
      reading={useReader<HarWorker, HarContent>(makeWorker)}
      what="a HAR file"
      help="Save one from the Network panel of a browser's developer tools. It may be gzipped, and up to 300 MB."
      sample={['shop.har', () => import('../../../fixtures/samples/shop.har?raw')]}
      tools={({ name, worker }) => <ExportRedacted name={name} worker={worker} />}
    >
      {({ content, worker }) => <HarView har={content} worker={worker} />}
    </FileGate>
  );
}
