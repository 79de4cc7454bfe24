import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { dateFormat } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { preferences } from '../data/staff';
import type { Sign } from '../data/chart-record';
import {
  flagFor,
  inUnits,
  readings,
  readingsOf,
  useMeasures,
  written,
  type Measure,
  type Reading,
} from '../data/vitals';
import { Activity } from '../parts/activity';
import { AddReadings } from '../parts/add-readings';
import { FlagKey, Flagged } from '../parts/flagged';
import { usePatient } from '../parts/paths';
import { Trend } from '../parts/trend';

const shortDay = dateFormat({ month: '2-digit', day: '2-digit' });
const clock = dateFormat({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

function SignTrend({ measure, all }: { measure: Measure; all: Reading[] }): ReactNode {
  const points = all.flatMap(({ at, vitals: { [measure.sign]: value } }) =>
    value === undefined
      ? []
      : { label: `${shortDay(at)} ${clock(at)}`, value: inUnits(measure, value) },
  );
  return (
    <Trend
      name={measure.name}
      unit={measure.unit}
      points={points}
      normal={measure.normal?.map((limit) => inUnits(measure, limit))}
    />
  );
}

export default function VitalSigns(): ReactNode {
  const patient = usePatient();
  const measures = useMeasures();
  const all = readingsOf(patient, readings.use());
  const { showRanges } = preferences.use();
  const [charted, setCharted] = useView<Sign>('trend', 'temperature');
  const trend = measures.find(({ sign }) => sign === charted);
  const sheet = useRef<HTMLDivElement>(null);
  // The newest column is the last.
  useLayoutEffect(() => {
    sheet.current?.scrollTo({ left: sheet.current.scrollWidth });
  }, [all.length]);
  return (
    <Activity
      title="Vitals Flowsheet"
      tools={
        <>
          <FlagKey />
          <AddReadings patient={patient} />
        </>
      }
    >
      <div ref={sheet} className="relative overflow-x-auto">
        <table aria-label="Vitals" className="matrix">
          <thead>
            <tr>
              <th scope="col">Measure</th>
              {showRanges && <th scope="col">Range</th>}
              {all.map(({ id, at }) => (
                <th key={id} scope="col">
                  <span className="block font-normal text-soft">{shortDay(at)}</span> {clock(at)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {measures.map((measure) => (
              <tr key={measure.sign}>
                <th scope="row">
                  <button
                    type="button"
                    className="link"
                    aria-pressed={measure === trend}
                    onClick={() => setCharted(measure.sign)}
                  >
                    {measure.name}
                  </button>{' '}
                  <span className="text-soft">{measure.unit}</span>
                </th>
                {showRanges && (
                  <td className="text-soft">
                    {measure.normal?.map((limit) => written(measure, limit)).join('–')}
                  </td>
                )}
                {all.map(({ id, vitals: { [measure.sign]: value } }) => (
                  <td key={id}>
                    {value !== undefined && (
                      <Flagged flag={flagFor(measure, value)}>{written(measure, value)}</Flagged>
                    )}
                  </td>
                ))}
              </tr>
            ))}
            <tr className="text-soft">
              <th scope="row">Taken by</th>
              {showRanges && <td>–</td>}
              {all.map(({ id, by }) => (
                <td key={id} title={by}>
                  {by.split(',')[0]?.split(' ').at(-1)}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      {trend && <SignTrend measure={trend} all={all} />}
    </Activity>
  );
}
