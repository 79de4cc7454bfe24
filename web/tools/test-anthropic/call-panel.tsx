import type { ReactNode } from 'react';
import type { CallFacts, RateLimit } from '../../../src/core/prompt';
import { duration } from '../../../src/core/units';
import { Facts, Panel } from '../../kit/views/record';

const figure = (amount?: number): string => amount?.toLocaleString('en') ?? '–';
const time = (ms?: number): string => (ms === undefined ? '' : duration(ms));

function Limits({ of }: { of: readonly RateLimit[] }): ReactNode {
  if (of.length === 0) return <p className="mt-3 text-soft">No rate-limit headers came back.</p>;
  return (
    <table
      aria-label="Rate limits"
      className="mt-3 w-full text-xs tabular-nums [&_:is(td,th)]:py-0.5 [&_th]:font-normal"
    >
      <thead className="border-b text-soft">
        <tr>
          <th className="text-start">Rate limit</th>
          <th className="text-end">Left</th>
          <th className="text-end">Full again</th>
        </tr>
      </thead>
      <tbody>
        {of.map(({ name, limit, remaining, reset = '' }) => (
          <tr key={name}>
            <th scope="row" className="text-start wrap-anywhere first-letter:uppercase">
              {name.replaceAll('-', ' ')}
            </th>
            <td className="text-end">
              {figure(remaining)} of {figure(limit)}
            </td>
            <td className="text-end">
              {Date.parse(reset) ? new Date(reset).toLocaleTimeString('en-GB') : '–'}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CallPanel({ facts }: { facts: CallFacts }): ReactNode {
  const { status, usage, limits } = facts;
  const [read, written] = [usage?.cache_read_input_tokens, usage?.cache_creation_input_tokens];
  return (
    <Panel title="Last call">
      <Facts
        layout="rows"
        of={{
          Status: status && [`HTTP ${status}`, facts.stopReason].filter(Boolean).join(', '),
          'First token': time(facts.firstTokenMs),
          'Total time': time(facts.totalMs),
          Tokens: usage && `${figure(usage.input_tokens)} in, ${figure(usage.output_tokens)} out`,
          ...(read || written ? { Cache: `${figure(read)} read, ${figure(written)} written` } : {}),
          'Answered by': facts.model,
          'Request ID': facts.requestId && (
            <code className="text-xs select-all">{facts.requestId}</code>
          ),
        }}
      />
      {limits && <Limits of={limits} />}
    </Panel>
  );
}
