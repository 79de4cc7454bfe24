import type { ReactNode } from 'react';
import { dateTime, type When } from '../data/dates';
import { useView } from '../state/view';
import { Button } from '../ui/button';
import { LONGEST } from './fields';
import type { List } from './list';
import { ListSearch, Pager } from './list-tools';
import { Avatar } from './record';

interface Props<Row> {
  list: List<Row>;
  /** A row as the list shows it. It is inside a button, so it holds no link or button. */
  preview: (row: Row) => ReactNode;
  unread?: (row: Row) => boolean;
  onOpen?: (row: Row) => void;
  /** Above the list, in place of the search box. */
  tools?: ReactNode;
  /** The reading pane. */
  children: (row: Row) => ReactNode;
}

/** A list beside the row that is open: mail, a work queue, a ticket desk. The first is open at first. */
export function Inbox<Row extends { id: string }>({
  list,
  preview,
  unread,
  onOpen,
  tools,
  children,
}: Props<Row>): ReactNode {
  const [openId, setOpenId] = useView(`${list.name} open`, '');
  const open = list.rows.find(({ id }) => id === openId) ?? list.shown[0];
  return (
    <div className="inbox">
      <div className="inbox-list">
        <div className="list-tools">{tools ?? <ListSearch list={list} />}</div>
        <ul aria-label={list.name}>
          {list.shown.map((row) => (
            <li key={row.id}>
              <button
                type="button"
                aria-current={row === open}
                data-unread={unread?.(row) || undefined}
                onClick={() => {
                  setOpenId(row.id);
                  onOpen?.(row);
                }}
              >
                {preview(row)}
              </button>
            </li>
          ))}
        </ul>
        <Pager list={list} />
      </div>
      <article key={open?.id} className="inbox-reader">
        {open ? children(open) : <p className="empty">Nothing to show.</p>}
      </article>
    </div>
  );
}

/** The usual three lines of a preview. */
export function Preview({
  from,
  aside,
  subject,
  text,
}: {
  from: string;
  aside: ReactNode;
  subject: string;
  text?: string;
}): ReactNode {
  return (
    <>
      <span className="flex justify-between gap-2">
        <span className="inbox-from truncate">{from}</span>
        <span className="shrink-0 text-[0.9em] text-soft">{aside}</span>
      </span>
      <span className="inbox-subject block truncate">{subject}</span>
      <span className="block truncate text-[0.92em] text-soft">{text}</span>
    </>
  );
}

export interface Post {
  from: string;
  at: When;
  text: string;
}

export function Thread({ posts, me }: { posts: readonly Post[]; me?: string }): ReactNode {
  return (
    <ol className="thread">
      {posts.map(({ from, at, text }, index) => (
        <li key={index} data-mine={from === me || undefined}>
          <Avatar name={from} />
          <div className="min-w-0">
            <p>
              <strong>{from}</strong>{' '}
              <time dateTime={at} className="ms-1 text-[0.88em] text-soft">
                {dateTime(at)}
              </time>
            </p>
            <p className="thread-text">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A box to write in. `about` keeps each conversation's draft apart. On one `line`, Enter sends. */
export function Composer({
  label,
  about = '',
  send = 'Send',
  line,
  onSend,
}: {
  label: string;
  about?: string;
  send?: string;
  line?: boolean;
  onSend: (text: string) => void;
}): ReactNode {
  const [text, setText] = useView(`${label} ${about}`, '');
  const Box = line ? 'input' : 'textarea';
  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        onSend(text.trim());
        setText('');
      }}
    >
      <Box
        className="control"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={LONGEST.long}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" tone="primary" disabled={text.trim() === ''}>
        {send}
      </Button>
    </form>
  );
}
