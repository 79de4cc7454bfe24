import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Choice } from '../../../kit/views/list-tools';
import { figuresOf, minutes, type Call } from '../data/calls';
import { QUEUES, agents, type Agent } from '../data/team';
import { agentPath } from './paths';

export function AgentTile({
  agent: { id, name, state, queue },
  calls,
}: {
  agent: Agent;
  calls: readonly Call[];
}): ReactNode {
  const { handled, handleSeconds } = figuresOf(calls);
  return (
    <li
      data-state={state}
      className="panel grid grid-cols-1 gap-1 border-t-3 border-t-(--state) px-3 py-2 [--control-height:26px]"
    >
      <Link to={agentPath(id)} className="truncate text-sm font-bold hover:underline">
        {name}
      </Link>
      <p className="flex flex-wrap items-baseline justify-between gap-x-1 text-xs 2xl:text-[1em]">
        <span className="font-bold text-(--state) uppercase">{state}</span>
        <span className="text-xs text-soft tabular-nums">
          {handled} calls · {minutes(handleSeconds)}
        </span>
      </p>
      <Choice
        label={`Queue of ${name}`}
        value={queue}
        options={QUEUES}
        onChange={(next) => agents.update(id, { queue: next })}
      />
    </li>
  );
}
