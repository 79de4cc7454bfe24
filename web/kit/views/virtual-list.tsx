import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';

const ROW_HEIGHT = 26;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity };

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  chosen?: Row;
  onChoose: (row: Row) => void;
  /** One line of cells, laid out by `columns`, which is a grid template. */
  children: (row: Row) => ReactNode;
  columns: string;
  heading: ReactNode;
  className?: string;
}

/** A list of any length that draws only what is in view. The arrow keys move through it. */
export function VirtualList<Row>({
  label,
  rows,
  chosen,
  onChoose,
  children,
  columns,
  heading,
  className = 'h-[62dvh]',
}: Props<Row>): ReactNode {
  const [box, id] = [useRef<HTMLDivElement>(null), useId()];
  // oxlint-disable-next-line react/incompatible-library -- it is about React's compiler, which is not used
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
    // Rendering and painting are then two tasks, and neither is a long one.
    useFlushSync: false,
  });
  useEffect(() => {
    const place = chosen === undefined ? -1 : rows.indexOf(chosen);
    list.scrollToIndex(Math.max(0, place));
  }, [list, rows, chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(chosen as Row) + step))];
    if (next !== undefined) onChoose(next);
  }

  const items = list.getVirtualItems();
  const line = 'grid items-center gap-x-3 px-3 whitespace-nowrap *:truncate';
  return (
    <div className="min-w-0 overflow-x-auto text-xs tabular-nums">
      <div className="min-w-lg">
        <div
          className={`${line} h-7 overflow-y-hidden border-y bg-well font-semibold text-soft [scrollbar-gutter:stable]`}
          style={{ gridTemplateColumns: columns }}
        >
          {heading}
        </div>
        {rows.length === 0 && <p className="empty">Nothing matches.</p>}
        <div
          ref={box}
          role="listbox"
          aria-label={label}
          tabIndex={0}
          hidden={rows.length === 0}
          aria-activedescendant={items.some(({ index }) => rows[index] === chosen) ? id : undefined}
          onKeyDown={onKeyDown}
          className={clsx(
            'relative overflow-y-auto -outline-offset-2! [scrollbar-gutter:stable]',
            className,
          )}
        >
          <div style={{ height: list.getTotalSize() }} />
          {items.map(({ index, start }) => {
            const row = rows[index] as Row;
            return (
              <div
                // A row that scrolls in takes over the elements of one that has left.
                key={index % items.length}
                id={row === chosen ? id : undefined}
                role="option"
                tabIndex={-1}
                aria-selected={row === chosen}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
                onClickCapture={() => onChoose(row)}
                className={`${line} absolute inset-x-0 cursor-pointer contain-strict border-b border-line/50 outline-none! hover:bg-well aria-selected:bg-accent/12`}
                style={{ top: start, height: ROW_HEIGHT, gridTemplateColumns: columns }}
              >
                {children(row)}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
