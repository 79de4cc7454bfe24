import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { count } from '../../../../src/core/text';
import { date, day, plusDays } from '../../../kit/data/dates';
import { hashOf } from '../../../kit/data/seeded';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ListTools, Pager } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { LOAN_DAYS, MOST_HOLDS, onShelf, titles, type Title } from '../data/library';
import { ME } from '../data/university';
import { Heading, WithSidebar } from '../parts/page';

const column = columnsOf<Title>();
const columns = [
  column.text('Title', 'title'),
  column.text('Author', 'author'),
  column.text('Subject', 'subject'),
  column.text('Call number', 'callNumber'),
];
const isHeld = ({ holds }: Title): boolean => holds.includes(ME);

function placeHold({ id, holds }: Title): void {
  if (titles.all().filter(isHeld).length >= MOST_HOLDS)
    toast.error(`You may have ${MOST_HOLDS} holds at a time. Cancel one first.`);
  else titles.update(id, { holds: [...holds, ME] });
}

function renew({ id, due, renewed }: Title): void {
  if (renewed) toast.error('A loan can be renewed only once.');
  else titles.update(id, { due: plusDays(due, LOAN_DAYS), renewed: true });
}

function Result({ book }: { book: Title }): ReactNode {
  const { id, title, author, subject, year, callNumber, copies, holds, due } = book;
  const free = onShelf(book);
  return (
    <li className="flex items-center gap-4 border-t py-3">
      <span
        aria-hidden
        className="grid h-22 w-16 shrink-0 content-start rounded-e-sm border-s-4 border-black/25 p-1.5 font-serif text-[9px] leading-tight text-white shadow"
        style={{ background: `oklch(0.42 0.09 ${hashOf(title) % 360})` }}
      >
        {title}
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-2">
        <div>
          <p className="text-xs tracking-wide text-soft uppercase">Book · {subject}</p>
          <h2 className="text-base font-bold">{title}</h2>
          <p>
            {author}, {year}
          </p>
          <p className="text-[13px] text-soft">
            <strong className={free > 0 ? 'text-safe' : 'text-caution'}>
              {free > 0
                ? `${free} of ${copies} available`
                : `Checked out, ${count(holds.length, 'hold')}`}
            </strong>{' '}
            · Main Stacks {callNumber}
          </p>
        </div>
        {due || isHeld(book) ? (
          <p className="text-soft">{due ? 'On loan to you' : 'On hold for you'}</p>
        ) : free > 0 ? (
          <Button
            aria-label={`Borrow ${title}`}
            onClick={() => titles.update(id, { due: day(LOAN_DAYS), renewed: false })}
          >
            Borrow
          </Button>
        ) : (
          <Button aria-label={`Place Hold on ${title}`} onClick={() => placeHold(book)}>
            Place Hold
          </Button>
        )}
      </div>
    </li>
  );
}

export default function Library(): ReactNode {
  const all = titles.use();
  const list = useList('Catalog', all, {
    columns,
    pageSize: 7,
    filters: {
      Subject: ({ subject }) => subject,
      Availability: (book) => (onShelf(book) > 0 ? 'On the shelf' : 'Checked out'),
    },
  });
  const [held, loans] = [all.filter(isHeld), all.filter(({ due }) => due)];
  return (
    <WithSidebar
      side={
        <>
          <Panel title={`My Holds (${held.length} of ${MOST_HOLDS})`}>
            {held.map(({ id, title, holds }) => (
              <div key={id} className="grid justify-items-start gap-1 pb-3">
                <p>
                  <strong className="block">{title}</strong>Number {holds.indexOf(ME) + 1} in line
                </p>
                <Button
                  aria-label={`Cancel Hold on ${title}`}
                  onClick={() => titles.update(id, { holds: holds.filter((name) => name !== ME) })}
                >
                  Cancel Hold
                </Button>
              </div>
            ))}
          </Panel>
          <Panel title={`My Loans (${loans.length})`}>
            {loans.map((book) => (
              <div key={book.id} className="flex flex-wrap gap-x-2 gap-y-1 pb-3">
                <p className="w-full">
                  <strong className="block">{book.title}</strong>Due {date(book.due)}
                </p>
                <Button aria-label={`Renew ${book.title}`} onClick={() => renew(book)}>
                  Renew
                </Button>
                <Button
                  aria-label={`Return ${book.title}`}
                  onClick={() => titles.update(book.id, { due: '' })}
                >
                  Return
                </Button>
              </div>
            ))}
          </Panel>
        </>
      }
    >
      <Heading title="Library Catalog" note={count(list.rows.length, 'result')} />
      <ListTools list={list} />
      <ul>
        {list.shown.map((book) => (
          <Result key={book.id} book={book} />
        ))}
      </ul>
      <Pager list={list} />
    </WithSidebar>
  );
}
