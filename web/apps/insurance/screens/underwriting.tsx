import { CircleCheck, OctagonX } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { numericDate } from '../../../kit/data/dates';
import { compactMoney, decimal, wholeMoney } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { Choice } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { agents } from '../data/parties';
import {
  FACTORS,
  FACTOR_NAMES,
  bind,
  guidelinesOf,
  premiumOf,
  submissions,
  worksheetOf,
  type Submission,
} from '../data/submissions';
import { FileLink, useOpenFile } from '../parts/files';
import { Folder, Indexed } from '../parts/folder';

const INDEX_COLUMNS = [
  columnsOf<Submission>().text(
    'Submission',
    ({ id, name, occupancy }) => `${id} ${name} ${occupancy}`,
  ),
];

function Basis({ risk, step }: { risk: Submission; step: string }): ReactNode {
  const factor = FACTOR_NAMES.find((name) => name === step);
  if (!factor)
    return step === 'Base premium'
      ? `${wholeMoney(risk.value)} insured value at ${decimal(risk.rate)} per $100`
      : `${count(risk.losses, 'claim')} in five years`;
  if (risk.status !== 'In review') return risk.choices[factor];
  return (
    <Choice
      label={factor}
      value={risk.choices[factor]}
      options={Object.keys(FACTORS[factor])}
      onChange={(value) =>
        submissions.update(risk.id, { choices: { ...risk.choices, [factor]: value } })
      }
    />
  );
}

function Decision({ risk }: { risk: Submission }): ReactNode {
  const { id, status, outcome } = risk;
  if (status === 'Bound')
    return (
      <p className="font-bold">
        Bound as <FileLink to="policies" id={outcome} />
      </p>
    );
  if (status === 'Declined') return <p className="font-bold">Declined: {outcome}</p>;
  return (
    <>
      <FormButton
        label="Decline"
        title={`Declining ${id}`}
        submit="Send Notice"
        initial={{ reason: '' }}
        fields={[
          {
            name: 'reason',
            label: 'Reason',
            options: [
              'Loss history',
              'Outside appetite',
              'Inadequate protection',
              'Catastrophe accumulation',
            ],
          },
        ]}
        onSubmit={({ reason }) => submissions.update(id, { status: 'Declined', outcome: reason })}
      />
      <FormButton
        label="Bind"
        tone="primary"
        title={`Binder for ${id}`}
        submit="Issue Policy"
        initial={{ starts: risk.effective }}
        fields={[{ name: 'starts', label: 'Effective date', type: 'date' }]}
        onSubmit={({ starts }) => bind(risk, starts)}
      />
    </>
  );
}

export default function Underwriting(): ReactNode {
  const all = submissions.use();
  const risk = useOpenFile('underwriting', all);
  const list = useList('Submissions', all, { columns: INDEX_COLUMNS });
  const [agent, premium] = [agents.find(risk.agentId), premiumOf(risk)];
  return (
    <Folder
      title={`Submission: ${risk.name}`}
      actions={<Decision risk={risk} />}
      info={{
        Submission: risk.id,
        Line: 'Businessowners',
        Effective: numericDate(risk.effective),
        Status: risk.status,
        Producer: (
          <FileLink to="agents" id={risk.agentId}>
            {agent?.name}
          </FileLink>
        ),
      }}
    >
      <Indexed
        cabinet="underwriting"
        list={list}
        open={risk}
        entry={(row) => ({
          name: row.name,
          detail: row.occupancy,
          mark:
            row.status === 'In review' ? (
              <span className="text-xs">{compactMoney(premiumOf(row))}</span>
            ) : (
              <Badge>{row.status}</Badge>
            ),
        })}
      >
        <Panel title="Rating worksheet">
          <div className="relative overflow-x-auto">
            <table aria-label="Rating worksheet" className="ruled [&_select]:w-56 [&_tr]:h-9">
              <thead>
                <tr>
                  <th>Step</th>
                  <th className="text-start">Basis</th>
                  <th>Factor</th>
                  <th>Premium</th>
                </tr>
              </thead>
              <tbody>
                {worksheetOf(risk).map((step, index) => (
                  <tr key={step.id}>
                    <th scope="row">
                      {index + 1}. {step.id}
                    </th>
                    <td className="text-start">
                      <Basis risk={risk} step={step.id} />
                    </td>
                    <td>{index > 0 && `× ${decimal(step.factor)}`}</td>
                    <td>{wholeMoney(step.premium)}</td>
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row" colSpan={3}>
                    Annual premium
                  </th>
                  <td data-cell="latest" className="text-lg">
                    {wholeMoney(premium)}
                  </td>
                </tr>
              </tfoot>
            </table>
          </div>
        </Panel>
        <div className="grid grid-cols-1 gap-2.5 md:grid-cols-2">
          <Panel title="Underwriting guidelines">
            <ul className="grid gap-2">
              {guidelinesOf(risk).map(([rule, met]) => (
                <li key={rule} className="flex gap-2">
                  {met ? (
                    <CircleCheck className="size-4 shrink-0 text-safe" />
                  ) : (
                    <OctagonX className="size-4 shrink-0 text-danger" />
                  )}
                  <span className="me-auto">{rule}</span>
                  <strong className={met ? 'text-safe' : 'text-danger'}>
                    {met ? 'Met' : 'Blocks'}
                  </strong>
                </li>
              ))}
            </ul>
          </Panel>
          <Panel title="Risk summary">
            <Facts
              layout="rows"
              of={{
                Occupancy: risk.occupancy,
                'Insured value': wholeMoney(risk.value),
                'Net rate per $100': (premium / (risk.value / 100)).toFixed(3),
                Commission: wholeMoney(premium * (agent?.rate ?? 0)),
              }}
            />
          </Panel>
        </div>
      </Indexed>
    </Folder>
  );
}
