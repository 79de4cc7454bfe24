import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { totalsBy } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Form } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ListTools } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { hcpName, hcpOptions, hcps } from '../data/customers';
import { THEMES, insights, type Insight } from '../data/medical';
import { useInTerritory } from '../data/scope';
import { Masthead, Split, State } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Insight>();
const COLUMNS = [
  column.text('Insight', 'text'),
  column.text('Source', hcpName),
  column.text('Theme', 'theme'),
];

export default function MedicalInsights(): ReactNode {
  const heard = useInTerritory(insights.use());
  const list = useList('Insights', heard, {
    columns: COLUMNS,
    filters: { Theme: ({ theme }) => theme, State: ({ state }) => state },
  });
  const sources = useInTerritory(hcps.use());
  return (
    <>
      <Masthead note="From scientific exchange in the field" />
      <Split
        side={
          <>
            <Panel title="Themes">
              <Bars label="Themes" totals={totalsBy(heard, ({ theme }) => theme)} />
            </Panel>
            <Panel title="Capture an insight">
              <Form
                title="Insight"
                submit="Add insight"
                initial={{ hcpId: '', theme: '', text: '' }}
                fields={[
                  { name: 'hcpId', label: 'Source', options: hcpOptions(sources) },
                  { name: 'theme', label: 'Main theme', options: THEMES },
                  {
                    name: 'text',
                    label: 'What was said',
                    type: 'long',
                    hint: 'An adverse event goes to safety intake instead.',
                  },
                ]}
                onSubmit={(values) => {
                  insights.add({
                    ...values,
                    territory: hcps.find(values.hcpId)?.territory ?? '',
                    on: day(),
                    state: 'New',
                  });
                }}
              />
            </Panel>
          </>
        }
      >
        <div className="panel">
          <ListTools list={list} />
        </div>
        <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
          {list.rows.map((insight) => (
            <article key={insight.id} className="panel flex flex-col gap-2 p-3">
              <p className="caption flex justify-between">
                <span>{insight.theme}</span>
                <span>
                  {insight.id} · {monthDay(insight.on)}
                </span>
              </p>
              <blockquote className="flex-1 border-s-2 border-accent ps-3 text-sm wrap-anywhere">
                {insight.text}
              </blockquote>
              <div className="flex min-h-8 items-center justify-between gap-2">
                <p className="text-soft">{hcpName(insight)}</p>
                {insight.state === 'New' ? (
                  <SignedButton
                    label="Review"
                    about={insight.id}
                    title={`Review ${insight.id}`}
                    record={`Insight ${insight.id}`}
                    meaning="Review"
                    fields={[]}
                    initial={{}}
                    implies={[{ field: 'State', before: 'New', after: 'Reviewed' }]}
                    onSign={() => insights.update(insight.id, { state: 'Reviewed' })}
                  />
                ) : (
                  <State of={insight.state} />
                )}
              </div>
            </article>
          ))}
        </div>
        {list.rows.length === 0 && <p className="empty">No insight matches.</p>}
      </Split>
    </>
  );
}
