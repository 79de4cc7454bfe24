import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { subjects, type Subject } from '../data/subjects';
import { trials, type Trial } from '../data/trials';
import { pathTo, usePlace } from './modules';
import { Masthead, State } from './page';

export interface StudyProps {
  trial: Trial;
  cohort: readonly Subject[];
}

const SECTIONS = [
  ['', 'Protocol'],
  ['sites', 'Sites'],
  ['patients', 'Subject visits'],
  ['analytics', 'Enrollment'],
] as const;

/** Finds the study in the address, and draws `body` under its heading. */
export function StudyPage({ body: Body }: { body: (props: StudyProps) => ReactNode }): ReactNode {
  const { trialId, section } = usePlace();
  const trial = trials.use().find(({ id }) => id === trialId);
  const cohort = subjects.use().filter((subject) => subject.trialId === trialId);
  if (!trial)
    return (
      <>
        <Masthead title="Study not found" />
        <p className="empty">
          No protocol has this number.{' '}
          <Link to={pathTo('trials')} className="link underline">
            See all studies
          </Link>
        </p>
      </>
    );
  return (
    <>
      <Masthead
        title={`${trial.name}: ${SECTIONS.find(([path]) => path === section)?.[1] ?? 'Protocol'}`}
        note={
          <>
            {trial.id} · Phase {trial.phase} · v{trial.version}.0 <State of={trial.state} />
          </>
        }
      >
        <nav aria-label="Study" className="flex flex-wrap border bg-card">
          {SECTIONS.map(([path, title]) => (
            <Link
              key={path}
              to={pathTo('trials', trial.id, path)}
              aria-label={`${trial.name} ${title}`}
              aria-current={path === section ? 'page' : undefined}
              className="px-3 py-1.5 aria-[current]:bg-ink aria-[current]:text-card"
            >
              {title}
            </Link>
          ))}
        </nav>
      </Masthead>
      <Body trial={trial} cohort={cohort} />
    </>
  );
}
