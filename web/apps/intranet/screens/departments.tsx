import clsx from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { unaccented } from '../../../../src/core/text';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { seriesColour } from '../../../kit/views/chart-colours';
import { SearchBox } from '../../../kit/views/list-tools';
import { Avatar } from '../../../kit/views/record';
import {
  CHIEF,
  DEPARTMENTS,
  EMPLOYEES,
  everyoneUnder,
  managersOf,
  reportsOf,
  type Employee,
} from '../data/people';
import { Colleague, Page } from '../parts/page';
import { profilePath } from '../parts/paths';

const HEADS = reportsOf(CHIEF);
const AT_FIRST = HEADS.flatMap((head) => [head, ...reportsOf(head).slice(0, 1)]).map(
  ({ id }) => id,
);

interface Props {
  person: Employee;
  open: string[];
  found: Employee[];
  onToggle: (id: string) => void;
}

function Branch({ person, ...chart }: Props): ReactNode {
  const reports = reportsOf(person);
  const isOpen = chart.open.includes(person.id);
  const isHead = HEADS.includes(person);
  const Chevron = isOpen ? ChevronUp : ChevronDown;
  return (
    <li>
      <div
        className={clsx(
          'relative rounded-md border bg-card shadow-xs',
          isHead && 'border-t-4',
          chart.found.includes(person) && 'ring-2 ring-accent',
        )}
        style={
          isHead
            ? { borderTopColor: seriesColour(DEPARTMENTS.indexOf(person.department)) }
            : undefined
        }
      >
        {isHead && (
          <h2 className="serif border-b px-2.5 py-1.5 text-[17px] font-semibold">
            {person.department}
          </h2>
        )}
        <Link
          to={profilePath(person.id)}
          className={clsx(
            'group flex items-center gap-2 px-2',
            isHead ? 'py-3' : 'py-1.5',
            !isHead && reports.length > 0 && 'pb-3',
          )}
        >
          <Avatar name={person.name} className={isHead ? '' : 'text-[11px]'} />
          <span className="min-w-0 wrap-break-word">
            <span className="block text-[13px] font-semibold group-hover:underline">
              {person.name}
            </span>
            <span className="block text-xs text-soft">{person.title}</span>
          </span>
        </Link>
        {reports.length > 0 && (
          <button
            type="button"
            aria-label={`Team of ${person.name}`}
            aria-expanded={isOpen}
            onClick={() => chart.onToggle(person.id)}
            className="absolute end-1 -bottom-2.5 z-1 flex items-center rounded-full border bg-well py-px ps-2 pe-1 text-xs font-semibold hover:border-ink"
          >
            {everyoneUnder(person).length} <Chevron className="size-3.5" />
          </button>
        )}
      </div>
      {isOpen && reports.length > 0 && (
        <ul className="org-branch">
          {reports.map((report) => (
            <Branch key={report.id} person={report} {...chart} />
          ))}
        </ul>
      )}
    </li>
  );
}

export default function OrgChart(): ReactNode {
  const [open, setOpen] = useView('open', AT_FIRST);
  const [words, setWords] = useView('words', '');
  const matching = (typed: string): Employee[] =>
    typed.trim()
      ? EMPLOYEES.filter(({ name, title }) =>
          unaccented(`${name} ${title}`).includes(unaccented(typed)),
        )
      : [];
  const found = matching(words);
  function find(typed: string): void {
    setWords(typed);
    setOpen(
      typed.trim()
        ? matching(typed)
            .flatMap(managersOf)
            .map(({ id }) => id)
        : AT_FIRST,
    );
  }
  return (
    <Page
      kicker={`${EMPLOYEES.length} people in ${DEPARTMENTS.length} departments`}
      title="Org chart"
      actions={
        <>
          <p role="status" className="self-end pb-1.5 text-soft">
            {words.trim() && `${found.length} found`}
          </p>
          <SearchBox label="Find a name or a role" value={words} onChange={find} />
          <Button onClick={() => setOpen(EMPLOYEES.map(({ id }) => id))}>Expand all</Button>
          <Button onClick={() => setOpen([])}>Collapse all</Button>
        </>
      }
    >
      <div className="relative overflow-x-auto pb-4">
        <div className="min-w-300 pt-0.5">
          <div
            className={clsx(
              'relative mx-auto w-64 rounded-md border border-t-4 border-t-ink bg-card p-3 shadow-xs after:absolute after:top-full after:left-1/2 after:h-6 after:border-l after:border-soft',
              found.includes(CHIEF) && 'ring-2 ring-accent',
            )}
          >
            <Colleague person={CHIEF} />
          </div>
          <ul aria-label="Departments" className="org-row grid grid-cols-6">
            {HEADS.map((head) => (
              <Branch
                key={head.id}
                person={head}
                open={open}
                found={found}
                onToggle={(id) => setOpen(toggled(open, id))}
              />
            ))}
          </ul>
        </div>
      </div>
    </Page>
  );
}
