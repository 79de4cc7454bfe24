import { useCallback, useState, type ReactNode } from 'react';
import { nameOf } from '../../../src/formats/certificate/name';
import { Notes } from '../../kit/files/file-gate';
import { useAnswer, type Opened } from '../../kit/files/use-reader';
import { Button } from '../../kit/ui/button';
import { INPUT } from '../../kit/ui/input';
import { Fault } from '../../kit/views/fault';
import { ChainView, SaveChain } from './chain-view';
import type { TlsContent, TlsWorker } from './worker';

export function FileView({ name, content, worker }: Opened<TlsWorker, TlsContent>): ReactNode {
  const [typed, setTyped] = useState('');
  const [{ host, from }, setQuestion] = useState<{ host: string; from?: string }>({ host: '' });
  const outcome = useAnswer(
    useCallback(async () => {
      const asked = await worker.check(host, from);
      if ('content' in asked) return { report: asked.content };
      const without = await worker.check('', from);
      return { fault: asked.fault, report: 'content' in without ? without.content : undefined };
    }, [worker, host, from]),
  );
  const report = outcome?.report ?? content.report;
  const distinct = [...new Map(content.certificates.map((row) => [row.sha256, row])).values()];
  return (
    <>
      <form
        aria-label="Host name check"
        className="flex flex-wrap gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setQuestion({ host: typed, from });
        }}
      >
        <input
          aria-label="Host name"
          placeholder="Does it cover this host name or address?"
          spellCheck={false}
          className={`${INPUT} max-w-md flex-1 basis-48`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" tone="primary" className="me-auto">
          Check name
        </Button>
        {distinct.length > content.report.chain.length && (
          <select
            aria-label="Start from"
            className={`${INPUT} max-w-full @2xl:max-w-sm`}
            value={report.chain[0]?.certificate.sha256}
            onChange={({ target }) => setQuestion({ host, from: target.value })}
          >
            {distinct.map((row, index) => (
              <option key={row.sha256} value={row.sha256}>
                {index + 1} of {distinct.length}: {nameOf(row)}, until {row.notAfter.slice(0, 10)}
              </option>
            ))}
          </select>
        )}
        <SaveChain report={report} />
      </form>
      <Fault>{outcome?.fault}</Fault>
      <Notes of={content.skipped} />
      <ChainView source={name} skipped={[]} report={report} />
    </>
  );
}
