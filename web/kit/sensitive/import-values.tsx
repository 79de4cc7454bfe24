import type { ReactNode } from 'react';
import { useState } from 'react';
import { explain } from '../../../src/core/errors';
import { KINDS, VALUE_KINDS, describeValues } from '../../../src/core/test-values';
import { readTestValues, requireCsvSize } from '../../../src/formats/test-values';
import { Button } from '../ui/button';
import { FileButton } from '../ui/file-button';
import { importedValues } from './own-values';

/** Puts the customer's own test values in every app, for this visitor. The file stays in the browser. */
export function ImportValues(): ReactNode {
  const inUse = describeValues(importedValues.use());
  const [fault, setFault] = useState<string>();
  async function read(file: File): Promise<void> {
    try {
      requireCsvSize(file.name, file.size);
      importedValues.set(readTestValues(file.name, new Uint8Array(await file.arrayBuffer())));
      setFault(undefined);
    } catch (error) {
      setFault(explain(error));
    }
  }
  return (
    <div className="flex flex-wrap items-center gap-2 border-t px-3 py-2 print:hidden">
      <FileButton
        label="Import test values"
        accept=".csv,.tsv,.txt"
        onFile={(file) => void read(file)}
      />
      {inUse && <Button onClick={() => importedValues.set({})}>Use made-up values</Button>}
      <p
        role="status"
        className={fault ? 'flex-1 basis-60 text-danger' : 'flex-1 basis-60 text-soft'}
      >
        {fault ??
          (inUse
            ? `In use. ${inUse}.`
            : `Some engines ignore well-known test numbers. Choose a CSV with any of these columns: ${KINDS.map((kind) => VALUE_KINDS[kind].title).join(', ')}. Never use real data.`)}
      </p>
    </div>
  );
}
