import { Info, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { shorten } from '../../../src/core/text';
import { visible, type Address } from '../../../src/formats/url/address';
import { readBrands } from '../../../src/formats/url/lookalikes';
import { warningsOf } from '../../../src/formats/url/warnings';
import { useView } from '../../kit/state/view';
import { Panel } from '../../kit/views/record';
import { EXAMPLE_BRANDS } from './examples';

const ICONS = {
  danger: (
    <OctagonAlert role="img" aria-label="Danger" className="mt-0.5 size-4 shrink-0 text-danger" />
  ),
  caution: (
    <TriangleAlert
      role="img"
      aria-label="Caution"
      className="mt-0.5 size-4 shrink-0 text-caution"
    />
  ),
  info: <Info role="img" aria-label="Note" className="mt-0.5 size-4 shrink-0 text-soft" />,
};

export function WarningsPanel({ address }: { address?: Address }): ReactNode {
  const [typed, setTyped] = useView('Domains to protect', EXAMPLE_BRANDS);
  const { brands, unread } = readBrands(typed);
  const warnings = address ? warningsOf(address, brands) : [];
  return (
    <Panel title="Warnings">
      {warnings.length === 0 ? (
        <p className="text-soft">
          {address
            ? 'Nothing odd in how it is written. That says nothing of what the site does.'
            : 'Give an address to check.'}
        </p>
      ) : (
        <ul aria-label="Warnings" className="grid gap-2">
          {warnings.map(([level, title, detail], index) => (
            <li key={index} className="flex gap-2 wrap-anywhere">
              {ICONS[level]}
              <p>
                <strong className="font-semibold">{title}.</strong> {visible(detail)}
              </p>
            </li>
          ))}
        </ul>
      )}
      <label className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1 border-t pt-3">
        <span className="text-soft">Flag imitations of</span>
        <input
          className="control flex-1 basis-48 font-mono text-xs"
          spellCheck={false}
          autoCapitalize="off"
          maxLength={4000}
          placeholder="Your own domains, and those you rely on"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {unread.length > 0 && (
        <p className="mt-1 wrap-anywhere text-caution">
          Give a whole domain, with its ending, for: {shorten(unread.join(', '), 80)}
        </p>
      )}
    </Panel>
  );
}
