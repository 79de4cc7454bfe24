import { PencilLine, PhoneIncoming, PhoneMissed, PhoneOutgoing } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Timeline, type Moment } from '../../../kit/views/timeline';
import { accountChanges } from '../data/account-changes';
import { calls, callsBeforeShift, minutes, type Call } from '../data/calls';
import { articleTitle } from '../data/knowledge';
import { ME, agentName } from '../data/team';
import { articlePath } from './paths';

function momentOf({
  at,
  reason,
  disposition,
  agentId,
  outbound,
  handled,
  waited,
  notes,
  articles,
}: Call): Moment {
  return {
    at,
    title: `${reason} · ${disposition}`,
    icon: outbound ? <PhoneOutgoing /> : agentId ? <PhoneIncoming /> : <PhoneMissed />,
    detail: (
      <>
        <p>
          {agentId
            ? `${agentName(agentId)}, ${minutes(handled)}. ${notes}`
            : `Hung up after ${minutes(waited)} in the queue.`}
        </p>
        {articles.map((id) => (
          <Link key={id} to={articlePath(id)} className="link block text-xs">
            {articleTitle(id)}
          </Link>
        ))}
      </>
    ),
  };
}

export function History({ customerId }: { customerId: string }): ReactNode {
  const isTheirs = (row: { customerId: string }): boolean => row.customerId === customerId;
  const changes = accountChanges
    .use()
    .filter(isTheirs)
    .map(({ at, text }) => ({ at, title: text, detail: ME.name, icon: <PencilLine /> }));
  const theirCalls = [...calls.use().filter(isTheirs), ...callsBeforeShift(customerId)];
  return <Timeline label="History" moments={[...theirCalls.map(momentOf), ...changes]} />;
}
