import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { UserError, explain } from '../../../src/core/errors';
import { readAddress, type Address } from '../../../src/formats/url/address';
import { Button } from '../../kit/ui/button';
import { Fault } from '../../kit/views/fault';
import { EXAMPLES } from './examples';
import { ListsPanel } from './lists-panel';
import { PartsPanel } from './parts-panel';
import { WarningsPanel } from './warnings-panel';

function lookUp(typed: string): { address?: Address; fault?: string } {
  try {
    return typed.trim() ? { address: readAddress(typed) } : {};
  } catch (error) {
    if (error instanceof UserError) return { fault: explain(error) };
    throw error;
  }
}

export default function UrlLookup(): ReactNode {
  const [typed, setTyped] = useState(EXAMPLES['Lookalike letters']);
  const settled = useDeferredValue(typed);
  const { address, fault } = useMemo(() => lookUp(settled), [settled]);
  return (
    <>
      <div className="panel grid grid-cols-1 gap-2.5 p-4">
        <div className="flex flex-wrap justify-between gap-x-4">
          <label htmlFor="address" className="font-semibold">
            Address
          </label>
          <p className="text-soft">It is read in this browser, and never requested.</p>
        </div>
        <input
          id="address"
          dir="ltr"
          className="control h-10! font-mono"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          placeholder="Paste an address. A defanged one will do."
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div role="group" aria-label="Examples" className="flex flex-wrap items-center gap-2">
          <span className="text-soft">Try</span>
          {Object.entries(EXAMPLES).map(([name, example]) => (
            <Button key={name} onClick={() => setTyped(example)}>
              {name}
            </Button>
          ))}
        </div>
      </div>
      <Fault>{fault}</Fault>
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <WarningsPanel address={address} />
          {address && <PartsPanel address={address} />}
        </div>
        <ListsPanel url={address?.url} />
      </div>
    </>
  );
}
