import { ClipboardPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { recently } from '../../../kit/data/dates';
import { FormButton } from '../../../kit/views/form';
import { TARGETS, calls, type Call } from '../data/calls';
import { customerName } from '../data/customers';
import { ALL_MET, CRITERIA, MARKS, evaluations, scoreOf, type Evaluation } from '../data/quality';
import type { Agent } from '../data/team';
import { customerPath } from './paths';

const MARK_LOOKS = {
  Met: 'bg-safe/10 text-safe',
  Partly: 'bg-caution/10 text-caution',
  Missed: 'bg-danger/10 text-danger',
};

export function EvaluateButton({
  agent,
  unscored,
}: {
  agent: Agent;
  unscored: readonly Call[];
}): ReactNode {
  return (
    <FormButton<Omit<Evaluation, 'id'>>
      label="Evaluate a call"
      tone="primary"
      icon={<ClipboardPen />}
      disabled={unscored.length === 0}
      title={`Evaluation of ${agent.name}`}
      submit="Submit evaluation"
      initial={{ ...ALL_MET, agentId: agent.id, callId: unscored[0]?.id ?? '', coaching: '' }}
      fields={[
        {
          name: 'callId',
          label: 'Recording',
          options: unscored.map((call) => [call.id, `${recently(call.at)}, ${customerName(call)}`]),
        },
        ...CRITERIA.map(({ name, label }) => ({ name, label, options: Object.keys(MARKS) })),
        { name: 'coaching', label: 'Coaching note', type: 'long', optional: true },
      ]}
      onSubmit={(values) =>
        scoreOf(values) < TARGETS.quality && !values.coaching
          ? `A score under ${TARGETS.quality} needs a coaching note.`
          : void evaluations.add(values)
      }
    >
      {(values) => (
        <p role="status" className="rounded-md bg-well p-3 text-base font-bold">
          Score: {scoreOf(values)} of 100
          {values.verification === 'Missed' && '. Missing verification fails the call.'}
        </p>
      )}
    </FormButton>
  );
}

/** The form's criteria down the side, and the latest evaluations across. */
export function EvaluationMatrix({ rows }: { rows: readonly Evaluation[] }): ReactNode {
  return (
    <div className="relative overflow-x-auto">
      <table
        aria-label="Evaluations"
        className="w-full min-w-160 table-fixed text-center [&_:is(td,th)]:border-t [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1.5 [&_tr>:first-child]:px-3 [&_tr>:first-child]:text-start"
      >
        <thead className="bg-well">
          <tr>
            <th scope="col" className="w-62">
              Criterion
            </th>
            {rows.map(({ id, callId }) => (
              <th key={id} scope="col">
                <Link to={customerPath(calls.find(callId)?.customerId ?? '')} className="link">
                  {callId}
                </Link>
                <span className="block truncate text-xs font-normal text-soft">
                  {calls.find(callId)?.reason}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CRITERIA.map(({ name, label, points }) => (
            <tr key={name}>
              <th scope="row" className="font-normal">
                {label} <span className="float-end text-soft">{points}</span>
              </th>
              {rows.map((row) => (
                <td key={row.id}>
                  <span
                    className={`block rounded-sm py-0.5 text-xs font-semibold ${MARK_LOOKS[row[name]]}`}
                  >
                    {row[name]}
                  </span>
                </td>
              ))}
            </tr>
          ))}
          <tr className="font-bold">
            <th scope="row">Score</th>
            {rows.map((row) => (
              <td key={row.id} className="text-lg">
                {scoreOf(row)}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
