import clsx from 'clsx';
import { CalendarDays, Search, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { slot } from '../../../kit/state/visitor';
import { findPatient, nameOf, type Patient } from '../data/patients';
import { HOME, SEARCH, chartPath } from './paths';

const MOST_CHARTS = 5;
const openCharts = slot<string[]>('view', 'healthcare.charts', []);

function Tab({
  to,
  active,
  children,
  after,
}: {
  to: string;
  active: boolean;
  children: ReactNode;
  after?: ReactNode;
}): ReactNode {
  return (
    <li
      className={clsx(
        'flex items-center rounded-t-sm [&_svg]:size-4',
        active ? 'bg-page font-semibold text-ink' : 'bg-white/10 text-white hover:bg-white/20',
      )}
    >
      <Link
        to={to}
        aria-current={active ? 'page' : undefined}
        className="flex items-center gap-1.5 px-3 py-1.5 whitespace-nowrap"
      >
        {children}
      </Link>
      {after}
    </li>
  );
}

export function WorkspaceTabs({ current }: { current?: Patient }): ReactNode {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const open = openCharts.use();
  useEffect(() => {
    if (current && !openCharts.get().includes(current.id))
      openCharts.set([...openCharts.get(), current.id].slice(-MOST_CHARTS));
  }, [current]);

  function close(patient: Patient): void {
    openCharts.set(open.filter((id) => id !== patient.id));
    if (patient === current) void navigate(SEARCH);
  }

  return (
    <nav aria-label="Workspaces" className="overflow-x-auto bg-(--bar) px-2">
      <ul className="flex gap-0.5">
        <Tab to={HOME} active={pathname === HOME}>
          <CalendarDays /> Clinic Today
        </Tab>
        <Tab to={SEARCH} active={pathname === SEARCH}>
          <Search /> Patient Search
        </Tab>
        {open
          .flatMap((id) => findPatient(id) ?? [])
          .map((patient) => (
            <Tab
              key={patient.id}
              to={chartPath(patient)}
              active={patient === current}
              after={
                <button
                  type="button"
                  aria-label={`Close chart ${patient.id}`}
                  className="me-1 p-1 opacity-70 hover:opacity-100"
                  onClick={() => close(patient)}
                >
                  <X />
                </button>
              }
            >
              {`${nameOf(patient).split(',')[0]} ${patient.given[0]}.`}
            </Tab>
          ))}
      </ul>
    </nav>
  );
}
