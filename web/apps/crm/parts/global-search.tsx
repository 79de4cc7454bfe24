import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { unaccented } from '../../../../src/core/text';
import { useView } from '../../../kit/state/view';
import { SearchBox } from '../../../kit/views/list-tools';
import { accounts, contacts } from '../data/accounts';
import { opportunities } from '../data/opportunities';
import { ObjectIcon, accountPath, contactPath, opportunityPath } from './objects';

const SEARCHED = [
  ['accounts', accounts, accountPath],
  ['contacts', contacts, contactPath],
  ['opportunities', opportunities, opportunityPath],
] as const;

export function GlobalSearch(): ReactNode {
  const [words, setWords] = useView('global search', '');
  const wanted = unaccented(words);
  const found = wanted
    ? SEARCHED.flatMap(([object, rows, path]) =>
        rows
          .all()
          .filter(({ name }) => unaccented(name).includes(wanted))
          .slice(0, 4)
          .map(({ id, name }) => ({ object, name, to: path(id) })),
      )
    : [];
  return (
    <div className="relative grid min-w-0 max-sm:order-last max-sm:basis-full sm:w-104">
      <SearchBox label="Search all records" value={words} onChange={setWords} />
      {wanted && (
        <ul
          aria-label="Matching records"
          className="panel absolute inset-x-0 top-full z-20 mt-1 py-1 shadow-lg!"
        >
          {found.map(({ object, name, to }) => (
            <li key={to}>
              <Link
                to={to}
                onClick={() => setWords('')}
                className="flex items-center gap-2 px-3 py-1.5 hover:bg-well"
              >
                <ObjectIcon of={object} /> {name}
              </Link>
            </li>
          ))}
          {found.length === 0 && (
            <li className="px-3 py-1.5 text-soft">No record has that name.</li>
          )}
        </ul>
      )}
    </div>
  );
}
