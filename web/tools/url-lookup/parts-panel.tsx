import type { ReactNode } from 'react';
import {
  codePoint,
  decoded,
  defang,
  portOf,
  toUnicode,
  visible,
  type Address,
} from '../../../src/formats/url/address';
import { isAscii, readsAs, scriptOf } from '../../../src/formats/url/letters';
import { CopyButton } from '../../kit/ui/copy-button';
import { Pairs } from '../../kit/views/pairs';
import { Panel } from '../../kit/views/record';

type Pair = readonly [string, string];
const shown = (pairs: Pair[]): Pair[] =>
  pairs.map(([name, value]) => [visible(name), visible(value)]);
const bothForms = (host = ''): string =>
  toUnicode(host) === host ? host : `${host} (shown as ${toUnicode(host)})`;

function partsOf({ url, parts }: Address): Pair[] {
  const pairs: Pair[] = [
    ['Scheme', url.protocol.slice(0, -1)],
    ['User name', decoded(url.username)],
    ['Password', decoded(url.password)],
    ['Host', url.hostname],
    ['Registrable domain', bothForms(parts?.domain) || 'None'],
    ['Subdomain', bothForms(parts?.subdomain)],
    [
      'Public suffix',
      parts ? `${bothForms(parts.suffix)}${parts.listed ? '' : ' (not in the list)'}` : '',
    ],
    ['Port', url.port || (portOf(url) ? `${portOf(url)} (default)` : '')],
    ['Path', decoded(url.pathname)],
    ['Fragment', decoded(url.hash.slice(1))],
  ];
  return pairs.filter(([, value]) => value);
}

function lettersOf(host: string): Pair[] {
  return [...new Set(host)]
    .filter((each) => !isAscii(each))
    .map((each) => [
      `${each} ${codePoint(each)}`,
      `${scriptOf(each) ?? 'A sign'}${readsAs(each) === each ? '' : `, like ${readsAs(each)}`}`,
    ]);
}

export function PartsPanel({ address }: { address: Address }): ReactNode {
  const groups = {
    'As a browser reads it': partsOf(address),
    Query: [...address.url.searchParams],
    'Non-ASCII letters in the host': lettersOf(address.unicodeHost),
  };
  const defanged = defang(address.url);
  return (
    <Panel title="Parts">
      <div dir="ltr" className="grid grid-cols-1 gap-3">
        {Object.entries(groups).map(
          ([title, pairs]) =>
            pairs.length > 0 && <Pairs key={title} title={title} of={shown(pairs)} />,
        )}
        <div className="flex items-center gap-3 border-t pt-3">
          <span className="text-soft">Defanged</span>
          <code className="min-w-0 flex-1 truncate text-xs">{defanged}</code>
          <CopyButton text={defanged} label="Copy defanged" />
        </div>
      </div>
    </Panel>
  );
}
