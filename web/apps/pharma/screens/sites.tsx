import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { Facts, Panel } from '../../../kit/views/record';
import { marksOf, randomizedIn, type Subject } from '../data/subjects';
import { investigators, sites, type Site } from '../data/trials';
import { Progress, State } from '../parts/page';
import { SignedButton } from '../parts/signed';
import { StudyPage, type StudyProps } from '../parts/study';

function SiteCard({
  site,
  cohort,
  target,
}: {
  site: Site;
  cohort: readonly Subject[];
  target: number;
}): ReactNode {
  const { id, state, queries, monitored } = site;
  const lead = investigators.use().find((each) => each.id === site.investigatorId);
  const lapsed = (lead?.gcpUntil ?? '') < day();
  const deviations = cohort
    .flatMap(marksOf)
    .filter((mark) => mark === 'Missed' || mark === 'Out of window').length;
  return (
    <Panel title={`${id} · ${lead?.institution}`} tools={<State of={state} />}>
      <div className="grid gap-3">
        <Progress
          label={`Site ${id} randomized`}
          value={randomizedIn(cohort)}
          total={target}
          text={`${randomizedIn(cohort)} of ${target} randomized`}
        />
        <Facts
          layout="rows"
          of={{
            Investigator: `Dr. ${lead?.name}`,
            Location: `${lead?.city}, ${lead?.state}`,
            'GCP training': <State of={lapsed ? 'Expired' : 'Valid'} />,
            'Last monitored': `${monthDay(monitored)}, ${site.monitor}`,
            'Open queries': queries,
            'Visit deviations': deviations,
          }}
        />
        <div className="flex flex-wrap gap-2">
          <SignedButton
            label="Monitoring report"
            about={`of site ${id}`}
            title={`Monitoring report, site ${id}`}
            record={`Site ${id}`}
            meaning="Review"
            initial={{ queries }}
            fields={[
              { name: 'queries', label: 'Open queries', type: 'number', whole: true, max: 999 },
            ]}
            implies={[{ field: 'Last monitored', before: monitored, after: day() }]}
            onSign={(values) => sites.update(id, { ...values, monitored: day() })}
          />
          <SignedButton
            label="Change state"
            about={`of site ${id}`}
            title={`State of site ${id}`}
            record={`Site ${id}`}
            initial={{ state }}
            fields={[{ name: 'state', label: 'State', options: ['Active', 'On hold', 'Closed'] }]}
            onSign={(values) =>
              values.state === 'Active' && lapsed
                ? "Renew the investigator's GCP training before activating the site."
                : sites.update(id, values)
            }
          />
        </div>
      </div>
    </Panel>
  );
}

function SiteCards({ trial, cohort }: StudyProps): ReactNode {
  const centers = sites.use().filter(({ trialId }) => trialId === trial.id);
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
      {centers.map((site) => (
        <SiteCard
          key={site.id}
          site={site}
          target={Math.ceil(trial.target / centers.length)}
          cohort={cohort.filter(({ siteId }) => siteId === site.id)}
        />
      ))}
    </div>
  );
}

export default function Sites(): ReactNode {
  return <StudyPage body={SiteCards} />;
}
