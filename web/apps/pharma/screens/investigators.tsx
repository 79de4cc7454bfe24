import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { money, toCents, wholeMoney } from '../../../kit/data/numbers';
import { iban, nationalId, taxId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Inbox, Preview } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Avatar, Facts, Panel, Stat } from '../../../kit/views/record';
import { useInStudy } from '../data/scope';
import { VISIT_FEE, subjects, type Subject } from '../data/subjects';
import { investigators, sites, type Investigator, type Site } from '../data/trials';
import { pathTo } from '../parts/modules';
import { Figures, Masthead, State, TONES } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Investigator>();
const COLUMNS = [column.text('Name', 'name'), column.text('Institution', 'institution')];
const grant = columnsOf<Site & { visits: number }>();
const GRANT_COLUMNS = [
  grant.link('Study', 'trialId', ({ trialId }) => pathTo('trials', trialId, 'sites')),
  grant.text('Site', 'id'),
  grant.status('State', 'state', TONES),
  grant.sum('Visits completed', 'visits'),
  grant.sum('Earned', ({ visits }) => visits * VISIT_FEE, wholeMoney),
];

/** Of the seeded visits, those that scheduled payment runs have already covered. */
const SETTLED_SHARE = 0.85;
const visitsAt = ({ id }: Site, rows: readonly Subject[]): number =>
  sum(rows, ({ siteId, visits }) => (siteId === id ? Object.keys(visits).length : 0));

function Dossier({ investigator }: { investigator: Investigator }): ReactNode {
  const { id, name, gcpUntil, released } = investigator;
  const everyone = subjects.use();
  const grants = sites
    .use()
    .filter(({ investigatorId }) => investigatorId === id)
    .map((site) => ({
      ...site,
      visits: visitsAt(site, everyone),
    }));
  const settled = Math.floor(SETTLED_SHARE * sum(grants, (site) => visitsAt(site, subjects.seed)));
  const paid = settled * VISIT_FEE + released;
  const owed = toCents(sum(grants, ({ visits }) => visits) * VISIT_FEE - paid);
  const dice = seeded(id);
  const record = `Investigator ${id}`;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Avatar name={name} className="text-base" />
        <div className="me-auto">
          <h2 className="text-lg font-medium">{name}, MD</h2>
          <p className="text-soft">
            {id} · Principal investigator, {investigator.institution}
          </p>
        </div>
        <SignedButton
          label="Renew GCP"
          title={`GCP certificate of ${name}`}
          record={record}
          initial={{ gcpUntil }}
          fields={[{ name: 'gcpUntil', label: 'GCP valid until', type: 'date' }]}
          onSign={(values) =>
            values.gcpUntil <= day()
              ? 'The certificate must run past today.'
              : investigators.update(id, values)
          }
        />
        <SignedButton
          creates
          tone="primary"
          label="Release payment"
          title={`Payment to ${name}`}
          record={record}
          initial={{ amount: owed }}
          fields={[{ name: 'amount', label: 'Payment', type: 'number', min: 1 }]}
          onSign={({ amount }) =>
            amount > owed
              ? `Only ${money(owed)} is owed.`
              : investigators.update(id, { released: toCents(released + amount) })
          }
        />
      </div>
      <Facts
        of={{
          Email: investigator.email,
          Phone: investigator.phone,
          Location: `${investigator.city}, ${investigator.state}`,
        }}
        className="md:grid-cols-3!"
      />
      <Figures>
        <Stat label="Paid to date" value={wholeMoney(paid)} />
        <Stat
          label="Owed"
          value={wholeMoney(owed)}
          note={`${wholeMoney(VISIT_FEE)} a completed visit`}
        />
        <Stat label="GCP valid until" value={date(gcpUntil)} />
      </Figures>
      <SensitiveRecord
        record={{
          title: 'Payment details',
          fileName: `investigator-${id}.csv`,
          fields: [
            { label: 'Payee', value: name },
            { label: 'IBAN', value: iban(dice), kind: 'iban', secret: true },
            { label: 'Tax ID', value: taxId(dice), secret: true },
            {
              label: 'Social Security number',
              value: nationalId(dice),
              kind: 'nationalId',
              secret: true,
            },
          ],
        }}
      />
      <Panel flush title="Study grants">
        <Table name="Study grants" rows={grants} columns={GRANT_COLUMNS} />
      </Panel>
    </>
  );
}

export default function Investigators(): ReactNode {
  const engaged = new Set(useInStudy(sites.use()).map(({ investigatorId }) => investigatorId));
  const list = useList(
    'Investigators',
    investigators.use().filter(({ id }) => engaged.has(id)),
    { columns: COLUMNS },
  );
  return (
    <>
      <Masthead note={`${list.total} under contract`} />
      <div className="panel">
        <Inbox
          list={list}
          preview={(each) => (
            <Preview
              from={`Dr. ${each.name}`}
              aside={each.gcpUntil < day() ? <State of="Training due" /> : each.id}
              subject={each.institution}
              text={`${each.city}, ${each.state}`}
            />
          )}
        >
          {(each) => <Dossier investigator={each} />}
        </Inbox>
      </div>
    </>
  );
}
