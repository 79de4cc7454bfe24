import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { decimal, percent, totalsBy, whole } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Avatar, Panel, Stat } from '../../../kit/views/record';
import { Donut } from '../../../kit/views/small-charts';
import { TARGETS, figuresOf, minutes, useShiftCalls } from '../data/calls';
import { useTeam } from '../data/phone';
import { evaluations, qualityOf } from '../data/quality';
import { LEAD } from '../data/team';
import { CALL_COLUMNS } from '../parts/call-columns';
import { EvaluateButton, EvaluationMatrix } from '../parts/evaluations';
import { Heading, Missing } from '../parts/page';
import { HOME, agentPath } from '../parts/paths';

const MOST_SHOWN = 5;

function Measure({
  label,
  own,
  team,
  target,
  format,
  lowerIsBetter,
}: {
  label: string;
  own: number;
  team: number;
  target?: number;
  format: (value: number) => string;
  lowerIsBetter?: boolean;
}): ReactNode {
  const isMet = target !== undefined && (lowerIsBetter ? own <= target : own >= target);
  return (
    <div
      role="group"
      aria-label={label}
      className="panel grid content-start justify-items-start gap-1 p-3"
    >
      <Stat
        label={label}
        value={format(own)}
        note={`Team ${format(team)}${target === undefined ? '' : ` · Target ${format(target)}`}`}
      />
      {target !== undefined && (
        <Badge tone={isMet ? 'safe' : 'caution'}>{isMet ? 'On target' : 'Off target'}</Badge>
      )}
    </div>
  );
}

export default function Scorecard(): ReactNode {
  const { agentId } = useParams();
  const [team, allCalls, allReviews, navigate] = [
    useTeam(),
    useShiftCalls(),
    evaluations.use(),
    useNavigate(),
  ];
  const agent = team.find(({ id }) => id === agentId);
  if (!agent) return <Missing what="Agent" to={`${HOME}/team-lead`} place="the wallboard" />;
  const isTheirs = (row: { agentId: string }): boolean => row.agentId === agentId;
  const [calls, reviews] = [allCalls.filter(isTheirs), allReviews.filter(isTheirs)];
  const [own, all] = [figuresOf(calls), figuresOf(allCalls)];
  const latest = reviews.slice(0, MOST_SHOWN);
  return (
    <>
      <Heading
        title={`Scorecard: ${agent.name}`}
        before={<Avatar name={agent.name} className="text-lg" />}
        detail={`${agent.queue} · Ext. ${agent.extension} · ${agent.state} · Reports to ${LEAD}`}
      >
        <Choice
          label="Agent"
          value={agent.id}
          options={team.map(({ id, name }) => [id, name])}
          onChange={(id) => void navigate(agentPath(id))}
        />
        <EvaluateButton
          agent={agent}
          unscored={calls.filter(({ id }) => !reviews.some(({ callId }) => callId === id))}
        />
      </Heading>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-5">
        <Measure
          label="Quality score"
          own={qualityOf(reviews)}
          team={qualityOf(allReviews)}
          target={TARGETS.quality}
          format={whole}
        />
        <Measure
          label="Calls handled"
          own={own.handled}
          team={all.handled / team.length}
          format={whole}
        />
        <Measure
          label="Average handle time"
          own={own.handleSeconds}
          team={all.handleSeconds}
          target={TARGETS.handleSeconds}
          format={minutes}
          lowerIsBetter
        />
        <Measure
          label="First-call resolution"
          own={own.resolved}
          team={all.resolved}
          target={TARGETS.resolved}
          format={percent}
        />
        <Measure
          label="Satisfaction"
          own={own.rating}
          team={all.rating}
          target={TARGETS.rating}
          format={decimal}
        />
      </div>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-[minmax(0,7fr)_minmax(0,3fr)]">
        <Panel flush title="Quality evaluations">
          <EvaluationMatrix rows={latest} />
        </Panel>
        <Panel title="Coaching notes">
          <ul className="grid grid-cols-1 gap-3">
            {latest
              .filter(({ coaching }) => coaching)
              .map(({ id, callId, coaching }) => (
                <li key={id} className="border-s-3 border-accent ps-2.5 wrap-anywhere">
                  {coaching}
                  <p className="text-xs text-soft">
                    {LEAD}, on {callId}
                  </p>
                </li>
              ))}
          </ul>
        </Panel>
        <Panel flush title="Calls this shift">
          <Table name="Calls" rows={calls} columns={CALL_COLUMNS} sort="-Time" pageSize={5} />
        </Panel>
        <Panel title="Dispositions">
          <Donut label="Dispositions" totals={totalsBy(calls, ({ disposition }) => disposition)} />
        </Panel>
      </div>
    </>
  );
}
