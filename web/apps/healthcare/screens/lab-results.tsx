import { groups } from 'd3-array';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, monthDay, numericDate } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { audit } from '../data/audit';
import { isCritical, panelsOf, reviewed, valueOf } from '../data/labs';
import { filedRecords, recordKey, unreviewed } from '../data/records';
import { preferences } from '../data/staff';
import { Activity } from '../parts/activity';
import { FlagKey, Flagged } from '../parts/flagged';
import { PanelTree } from '../parts/panel-tree';
import { usePatient } from '../parts/paths';
import { Trend } from '../parts/trend';

export default function LabResults(): ReactNode {
  const patient = usePatient();
  const { showRanges } = preferences.use();
  const [view, setView] = useView(`results ${patient.id}`, { panel: '', component: 'Potassium' });
  const fresh = unreviewed(patient, reviewed.use());
  const panels = panelsOf(patient.condition);
  const reports = filedRecords(patient).filter(({ kind }) => kind === 'Lab');
  const days = groups(reports, ({ date }) => dayOf(date)).map(([date, records]) => ({
    date,
    isNew: records.some((record) => fresh.includes(record)),
    results: new Map(
      records.flatMap(({ results }) => results).map((result) => [result.name, result]),
    ),
  }));
  const critical = fresh.flatMap(({ results }) => results).filter(({ flag }) => isCritical(flag));
  const charted = panels
    .flatMap(([, analytes]) => analytes)
    .find(({ name }) => name === view.component);

  function markReviewed(): void {
    reviewed.set([...reviewed.get(), ...fresh.map((record) => recordKey(patient, record))]);
    audit(patient, 'Reviewed results', fresh.map(({ title }) => title).join(', '));
  }

  const tools = (
    <>
      {critical.map((result) => (
        <p key={result.name} data-flag={result.flag}>
          Critical: {result.name} {valueOf(result)} {result.unit}
        </p>
      ))}
      <p role="status" className="text-soft">
        {fresh.length > 0 ? `Reports to review: ${fresh.length}` : 'All results reviewed'}
      </p>
      <Button tone="primary" disabled={fresh.length === 0} onClick={markReviewed}>
        <CheckCheck /> Mark reviewed
      </Button>
    </>
  );
  return (
    <Activity
      title="Results Review"
      tools={tools}
      className="grid grid-cols-1 md:grid-cols-[14.5rem_minmax(0,1fr)]"
    >
      <div className="flex flex-col justify-between border-e bg-well">
        <PanelTree panels={panels} {...view} onChange={setView} />
        <div className="p-3">
          <FlagKey />
        </div>
      </div>
      <div>
        <div className="relative overflow-x-auto">
          <table aria-label="Results by date" className="matrix [--cell:1px_7px]">
            <thead>
              <tr>
                <th scope="col">Component</th>
                {showRanges && <th scope="col">Range</th>}
                {days.map(({ date, isNew }) => (
                  <th key={date} scope="col">
                    {isNew && <Badge tone="info">New</Badge>} {numericDate(date)}
                  </th>
                ))}
              </tr>
            </thead>
            {panels
              .filter(([panel]) => ['', panel].includes(view.panel))
              .map(([panel, analytes]) => (
                <tbody key={panel}>
                  <tr>
                    <th scope="rowgroup" colSpan={days.length + (showRanges ? 2 : 1)}>
                      {panel}
                    </th>
                  </tr>
                  {analytes.map(({ name, unit, normal }) => (
                    <tr key={name}>
                      <th scope="row">
                        <button
                          type="button"
                          className="link"
                          aria-label={`Graph ${name}`}
                          aria-pressed={name === view.component}
                          onClick={() => setView({ ...view, component: name })}
                        >
                          {name}
                        </button>{' '}
                        <span className="text-soft">{unit}</span>
                      </th>
                      {showRanges && <td className="text-soft">{normal.join('–')}</td>}
                      {days.map(({ date, results }) => {
                        const result = results.get(name);
                        return (
                          <td key={date}>
                            {result && <Flagged flag={result.flag}>{valueOf(result)}</Flagged>}
                          </td>
                        );
                      })}
                    </tr>
                  ))}
                </tbody>
              ))}
          </table>
        </div>
        {charted && (
          <Trend
            {...charted}
            className={view.panel ? 'h-64' : 'h-24'}
            points={days.toReversed().flatMap(({ date, results }) => {
              const result = results.get(charted.name);
              return result ? { label: monthDay(date), value: result.value } : [];
            })}
          />
        )}
      </div>
    </Activity>
  );
}
