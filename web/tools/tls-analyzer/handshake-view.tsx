import type { ReactNode } from 'react';
import { duration } from '../../../src/core/units';
import type { Handshake } from '../../../src/formats/certificate/interception';
import { LevelIcon } from '../../kit/certificates/level';
import { Notes } from '../../kit/files/file-gate';
import { Badge } from '../../kit/ui/badge';
import { Facts, Panel } from '../../kit/views/record';
import { ChainView, SaveChain } from './chain-view';

const VERDICTS = {
  likely: ['danger', 'Likely intercepted'],
  possible: ['caution', 'Intercepted, or privately issued'],
  'no sign': ['safe', 'Publicly issued'],
} as const;

export function HandshakeView({ handshake }: { handshake: Handshake }): ReactNode {
  const { host, port, report, interception, trusted } = handshake;
  const [tone, verdict] = VERDICTS[interception.verdict];
  return (
    <>
      <Notes of={handshake.warnings} />
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-[2fr_3fr]">
        <Panel title="Connection" tools={<SaveChain report={report} />}>
          <Facts
            layout="rows"
            of={{
              Address: `${handshake.address}, port ${port}`,
              Protocol: handshake.protocol,
              Cipher: handshake.cipher,
              ALPN: handshake.alpn ?? 'None agreed',
              Time: `${duration(handshake.connectMs)} to connect, ${duration(handshake.handshakeMs)} for TLS`,
              'Node’s roots': (
                <Badge tone={trusted ? 'safe' : 'danger'}>
                  {trusted ? 'Trusted' : 'Not trusted'}
                </Badge>
              ),
            }}
          />
        </Panel>
        <Panel title="Signs of interception" tools={<Badge tone={tone}>{verdict}</Badge>}>
          <ul className="grid gap-1.5 wrap-anywhere">
            {interception.signs.map(({ name, seen, text }) => (
              <li key={name} className="flex gap-2">
                <LevelIcon level={seen ? 'warning' : 'pass'} className="mt-0.5 size-4" /> {text}
              </li>
            ))}
          </ul>
        </Panel>
      </div>
      <ChainView source={`${host}:${port}`} skipped={[]} report={report} absent="Not sent" />
    </>
  );
}
