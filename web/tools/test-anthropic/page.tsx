import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MOST_TOKENS, type PromptSettings } from '../../../src/core/prompt';
import { reasonOf } from '../../kit/api';
import { Notes } from '../../kit/files/file-gate';
import { callOutward, useMayCallOut } from '../../kit/outward/access';
import { OperatorGate } from '../../kit/outward/operator-gate';
import { useServerData } from '../../kit/server-data';
import { Button } from '../../kit/ui/button';
import { Fault } from '../../kit/views/fault';
import { FieldControl } from '../../kit/views/field-control';
import { Facts, Panel } from '../../kit/views/record';
import { CallPanel } from './call-panel';
import { Composer } from './composer';
import { Transcript } from './transcript';
import { useConversation } from './use-conversation';

const IN_THE_CLEAR = /^http:\/\/(?!(localhost|127\.[\d.]+|\[::1\])(:|\/|$))/;

function NoKey(): ReactNode {
  return (
    <Panel title="The server has no API key">
      <p className="text-soft">
        Start it again with one. The key stays on the server, and never reaches this page.
      </p>
      <pre className="my-2 rounded-lg bg-well px-3 py-2 text-xs whitespace-pre-wrap">
        ANTHROPIC_API_KEY=your-key demoportal serve
      </pre>
      <p className="text-soft">
        <code>ANTHROPIC_MODEL</code> chooses the model, and <code>ANTHROPIC_BASE_URL</code> a
        gateway in front of the API.
      </p>
    </Panel>
  );
}

export default function PromptConsole(): ReactNode {
  const mayCall = useMayCallOut();
  const status = useServerData<{ hasKey: boolean }>('/outward/anthropic/status');
  const { data: settings, error } = useQuery({
    queryKey: ['prompt settings', mayCall],
    queryFn: async ({ signal }) =>
      (await (await callOutward('/anthropic/settings', signal)).json()) as PromptSettings,
    enabled: mayCall,
    gcTime: 0,
    retry: false,
  });
  const { turns, send, stop, clear } = useConversation();
  const [system, setSystem] = useState('');
  const [tokens, setTokens] = useState('1024');
  const maxTokens = Number(tokens);
  const tokensFit = Number.isInteger(maxTokens) && maxTokens >= 1 && maxTokens <= MOST_TOKENS;
  const busy = turns.at(-1)?.state === 'streaming';
  return (
    <>
      {status.data?.hasKey === false && <NoKey />}
      <OperatorGate why="A prompt is sent with the server’s key and billed to its owner, so a visitor may not send one." />
      <Fault>{error ? reasonOf(error) : status.fault}</Fault>
      <Notes
        of={
          IN_THE_CLEAR.test(settings?.baseUrl ?? '')
            ? ['ANTHROPIC_BASE_URL is plain HTTP, so the key crosses the network unencrypted.']
            : []
        }
      />
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
        <section className="panel flex min-h-96 flex-col">
          <header className="border-b">
            <h2>Conversation</h2>
            <Button disabled={busy || turns.length === 0} onClick={clear}>
              New conversation
            </Button>
          </header>
          <Transcript turns={turns} />
          <Composer
            ready={mayCall && status.data?.hasKey === true && tokensFit}
            busy={busy}
            onSend={(question) => send(question, { system, maxTokens })}
            onStop={stop}
          />
        </section>
        <div className="grid grid-cols-1 content-start gap-4">
          <Panel title="Request">
            <div className="grid grid-cols-1 gap-3">
              {settings && (
                <Facts layout="rows" of={{ Model: settings.model, 'Base URL': settings.baseUrl }} />
              )}
              <label className="grid grid-cols-1 gap-1 text-xs font-semibold text-soft">
                System prompt
                <textarea
                  rows={2}
                  className="control text-[13px]"
                  placeholder="Optional"
                  value={system}
                  onChange={({ target }) => setSystem(target.value)}
                />
              </label>
              <FieldControl<{ tokens: number }>
                field={{ name: 'tokens', label: 'Max tokens', type: 'number' }}
                value={tokens}
                fault={tokensFit ? undefined : `Use a whole number from 1 to ${MOST_TOKENS}.`}
                onChange={(value) => setTokens(String(value))}
              />
            </div>
          </Panel>
          <CallPanel facts={turns.at(-1)?.facts ?? {}} />
        </div>
      </div>
    </>
  );
}
