import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { numericDate, time } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { buttonClass } from '../../../kit/ui/button';
import { Facts, Panel, Tabs } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { useAppointments } from '../data/appointments';
import { inChart } from '../data/patients';
import type { ChartRecord } from '../data/chart-record';
import { useRecords } from '../data/records';
import { Activity } from '../parts/activity';
import { VitalsList } from '../parts/flagged';
import { chartPath, recordPath, usePatient } from '../parts/paths';

const SETTINGS = ['All', 'In person', 'Remote'] as const;
const settingOf = ({ title }: ChartRecord): string =>
  /^(Telephone|Message)/.test(title) ? 'Remote' : 'In person';

export default function Encounters(): ReactNode {
  const patient = usePatient();
  const [setting, setSetting] = useView<(typeof SETTINGS)[number]>('setting', 'All');
  const encounters = useRecords(patient).filter(({ kind }) => kind === 'Encounter');
  const upcoming = inChart(useAppointments(), patient).filter(
    ({ status }) => status !== 'Completed',
  );
  const inSetting = (wanted: string): ChartRecord[] =>
    encounters.filter((each) => ['All', settingOf(each)].includes(wanted));
  return (
    <Activity
      title="Encounters"
      className="grid grid-cols-1 lg:grid-cols-[minmax(0,1fr)_21rem]"
      tools={
        <Link to={chartPath(patient, 'progress-notes')} className={buttonClass('primary')}>
          Document a visit
        </Link>
      }
    >
      <div>
        <Tabs
          label="Setting"
          className="border-b px-2"
          options={SETTINGS}
          value={setting}
          onChange={setSetting}
          count={(each) => inSetting(each).length}
        />
        <div className="p-3">
          <Timeline
            label="Past encounters"
            moments={inSetting(setting).map((record) => ({
              at: record.date,
              title: (
                <>
                  <Link to={recordPath(patient, record)} className="link text-base">
                    {record.title}
                  </Link>{' '}
                  <Badge>{settingOf(record)}</Badge>
                </>
              ),
              detail: (
                <>
                  <p>
                    {record.author} · {record.status}
                  </p>
                  <p className="text-ink">{record.assessment}</p>
                  {record.vitals && (
                    <VitalsList
                      vitals={record.vitals}
                      className="mt-1 flex flex-wrap gap-x-4 bg-well px-2 py-1 text-ink *:flex *:gap-1"
                    />
                  )}
                </>
              ),
            }))}
          />
        </div>
      </div>
      <div className="grid grid-cols-1 content-start gap-2 border-s bg-well p-2">
        <Panel flush title="Open and upcoming">
          {upcoming.length === 0 && <p className="empty">Nothing is booked.</p>}
          <ul className="divide-y">
            {upcoming.map(({ id, start, type, clinician, reason, status }) => (
              <li key={id} className="px-3 py-2">
                <p className="flex justify-between font-semibold">
                  {numericDate(start)} {time(start)}{' '}
                  <Badge tone={status === 'Scheduled' ? 'plain' : 'safe'}>{status}</Badge>
                </p>
                <p>{reason}</p>
                <p className="text-soft">
                  {type} visit with {clinician}
                </p>
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title="Registration">
          <Facts
            layout="rows"
            of={{
              Guarantor: 'Self',
              Payer: patient.payer,
              Clinic: patient.condition.department,
              'First seen': numericDate(encounters.at(-1)?.date ?? ''),
            }}
          />
        </Panel>
      </div>
    </Activity>
  );
}
