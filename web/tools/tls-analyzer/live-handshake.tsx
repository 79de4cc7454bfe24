import { useState, type FormEvent, type ReactNode } from 'react';
import type { Handshake } from '../../../src/formats/certificate/interception';
import { reasonOf } from '../../kit/api';
import { callOutward, useCall, useMayCallOut } from '../../kit/outward/access';
import { OperatorGate } from '../../kit/outward/operator-gate';
import { Button } from '../../kit/ui/button';
import { INPUT } from '../../kit/ui/input';
import { Fault } from '../../kit/views/fault';
import { HandshakeView } from './handshake-view';

export function LiveHandshake(): ReactNode {
  const [target, setTarget] = useState({ host: '', port: '' });
  const [{ busy, result, fault }, setState] = useState<{
    busy?: boolean;
    result?: Handshake;
    fault?: string;
  }>({});
  const [mayCall, { begin, stop }] = [useMayCallOut(), useCall()];

  async function connect(event: FormEvent): Promise<void> {
    event.preventDefault();
    const signal = begin();
    setState({ busy: true });
    try {
      const response = await callOutward('/handshake', signal, target);
      setState({ result: (await response.json()) as Handshake });
    } catch (error) {
      setState({ fault: signal.aborted ? undefined : reasonOf(error) });
    }
  }

  return (
    <>
      <OperatorGate why="A handshake makes the server connect to any address that it can reach, so a visitor may not start one." />
      <form
        aria-label="Handshake"
        className="panel grid grid-cols-1 gap-2.5 p-4"
        onSubmit={(event) => void connect(event)}
      >
        <div className="flex flex-wrap gap-2">
          <input
            aria-label="Host"
            placeholder="Host name, address or URL"
            required
            spellCheck={false}
            className={`${INPUT} max-w-md flex-1 basis-48`}
            value={target.host}
            onChange={(event) => setTarget({ ...target, host: event.target.value })}
          />
          <input
            aria-label="Port"
            placeholder="443"
            inputMode="numeric"
            maxLength={5}
            className={`${INPUT} w-20`}
            value={target.port}
            onChange={(event) => setTarget({ ...target, port: event.target.value })}
          />
          <Button type="submit" tone="primary" disabled={!mayCall || busy}>
            {busy ? 'Connecting…' : 'Connect'}
          </Button>
          {busy && <Button onClick={stop}>Cancel</Button>}
        </div>
        <p className="max-w-4xl text-soft">
          <strong className="font-semibold text-ink">
            This is the server’s view, not this browser’s.
          </strong>{' '}
          The server connects directly, through no configured proxy, and sends no request. A proxy
          or an agent that inspects only this browser’s traffic will not show: for that, export the
          certificate from the browser and open it as a file.
        </p>
      </form>
      <Fault>{fault}</Fault>
      {result && <HandshakeView handshake={result} />}
    </>
  );
}
