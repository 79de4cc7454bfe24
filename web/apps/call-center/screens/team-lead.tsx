import clsx from 'clsx';
import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { now, time } from '../../../kit/data/dates';
import { alignedPercent, percent } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import {
  SHIFT_HOURS,
  TARGETS,
  figuresOf,
  minutes,
  useShiftCalls,
  type Call,
  type Figures,
} from '../data/calls';
import { useTeam } from '../data/phone';
import { waiting } from '../data/queue';
import { LEAD, QUEUES } from '../data/team';
import { AgentTile } from '../parts/agent-tile';
import { Heading } from '../parts/page';

const column = columnsOf<Figures & { id: string; waiting: number; agents: number }>();
const QUEUE_COLUMNS = [
  column.text('Queue', 'id'),
  column.sum('Waiting', 'waiting'),
  column.sum('Agents', 'agents'),
  column.sum('Offered', 'offered'),
  {
    ...column.number('Service level', 'serviceLevel', alignedPercent),
    cell: ({ serviceLevel }: Figures) => (
      <b className={serviceLevel < TARGETS.serviceLevel ? 'text-danger' : 'text-safe'}>
        {alignedPercent(serviceLevel)}
      </b>
    ),
  },
  column.number('Abandoned', 'abandoned', alignedPercent),
  column.number('AHT', 'handleSeconds', minutes),
];

function BigFigure({
  label,
  value,
  note,
  isBad,
}: {
  label: string;
  value: ReactNode;
  note: string;
  isBad?: boolean;
}): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx('panel @container px-3 py-3 text-center', isBad && 'border-danger')}
    >
      <p className="eyebrow">{label}</p>
      <strong
        className={clsx(
          'block text-4xl font-bold tabular-nums xl:text-[min(54px,27cqw)] xl:leading-16',
          isBad && 'text-danger',
          isBad === false && 'text-safe',
        )}
      >
        {value}
      </strong>
      <p className="text-soft">{note}</p>
    </div>
  );
}

function Volume({ calls }: { calls: readonly Call[] }): ReactNode {
  const hours = times(SHIFT_HOURS, (index) => {
    const [from, to] = [now(60 * (index - SHIFT_HOURS)), now(60 * (index + 1 - SHIFT_HOURS))];
    return { to, rows: calls.filter(({ at, outbound }) => !outbound && at > from && at <= to) };
  });
  const countOf = (isAnswered: boolean): number[] =>
    hours.map(({ rows }) => rows.filter(({ agentId }) => Boolean(agentId) === isAnswered).length);
  return (
    <Chart
      stacked
      label="Calls by hour"
      className="h-40"
      labels={hours.map(({ to }) => time(to))}
      series={[
        { name: 'Answered', values: countOf(true) },
        { name: 'Abandoned', values: countOf(false) },
      ]}
    />
  );
}

export default function Wallboard(): ReactNode {
  const [within, setWithin] = useView('threshold', String(TARGETS.answerSeconds));
  const [calls, team, callers] = [useShiftCalls(), useTeam(), waiting.use()];
  const all = figuresOf(calls, Number(within));
  const longest = max(callers, ({ waited }) => waited) ?? 0;
  const queues = QUEUES.map((id) => {
    const isIn = ({ queue }: { queue: string }): boolean => queue === id;
    return {
      id,
      ...figuresOf(calls.filter(isIn), Number(within)),
      waiting: callers.filter(isIn).length,
      agents: team.filter(isIn).length,
    };
  });
  return (
    <>
      <Heading
        title="Customer care wallboard"
        detail={`Team lead ${LEAD} · Last ${SHIFT_HOURS} hours`}
      >
        <Choice
          label="Service level threshold"
          value={within}
          options={['20', '30', '60'].map((seconds) => [
            seconds,
            `Answered within ${seconds} seconds`,
          ])}
          onChange={setWithin}
        />
      </Heading>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-6">
        <BigFigure
          label="Service level"
          value={percent(all.serviceLevel)}
          note={`Target ${percent(TARGETS.serviceLevel)} in ${within} s`}
          isBad={all.serviceLevel < TARGETS.serviceLevel}
        />
        <BigFigure
          label="Calls waiting"
          value={callers.length}
          note={`${team.filter(({ state }) => state === 'Available').length} of ${team.length} agents free`}
        />
        <BigFigure
          label="Longest wait"
          value={minutes(longest)}
          note={`Average answer ${minutes(all.answerSeconds)}`}
          isBad={longest > Number(within)}
        />
        <BigFigure label="Handled" value={all.handled} note={`${all.offered} offered`} />
        <BigFigure
          label="Handle time"
          value={minutes(all.handleSeconds)}
          note={`Target ${minutes(TARGETS.handleSeconds)}`}
          isBad={all.handleSeconds > TARGETS.handleSeconds}
        />
        <BigFigure label="Abandoned" value={percent(all.abandoned)} note="Hung up in the queue" />
      </div>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
        <Panel flush title="Queues" className="text-sm [--cell:6px_10px]">
          <Table name="Queues" rows={queues} columns={QUEUE_COLUMNS} />
        </Panel>
        <Panel title="Calls by hour">
          <Volume calls={calls} />
        </Panel>
      </div>
      <ul aria-label="Agents" className="grid grid-cols-2 gap-3 md:grid-cols-4 xl:grid-cols-6">
        {team.map((agent) => (
          <AgentTile
            key={agent.id}
            agent={agent}
            calls={calls.filter(({ agentId }) => agentId === agent.id)}
          />
        ))}
      </ul>
    </>
  );
}
