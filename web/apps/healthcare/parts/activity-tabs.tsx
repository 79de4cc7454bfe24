import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Patient } from '../data/patients';
import { ACTIVITIES, chartPath, useScreen, type ActivityName } from './paths';

export function ActivityTabs({ patient }: { patient: Patient }): ReactNode {
  const screen = useScreen();
  const current = screen in ACTIVITIES ? screen : 'chart-review';
  return (
    // The banner and the sidebar have some of these names, and a scenario that points means them.
    <nav
      data-echo
      aria-label="Activities"
      className="flex shrink-0 gap-px overflow-x-auto border-b px-2 pt-1.5 print:hidden"
    >
      {(Object.keys(ACTIVITIES) as ActivityName[]).map((activity) => (
        <Link
          key={activity}
          to={chartPath(patient, activity)}
          aria-current={activity === current ? 'page' : undefined}
          className="rounded-t-sm border border-b-0 bg-well px-2 py-1 roomy:px-3 whitespace-nowrap -outline-offset-2! hover:bg-card aria-[current]:bg-card aria-[current]:font-semibold aria-[current]:text-accent aria-[current]:shadow-[inset_0_3px_var(--accent)]"
        >
          {ACTIVITIES[activity]}
        </Link>
      ))}
    </nav>
  );
}
