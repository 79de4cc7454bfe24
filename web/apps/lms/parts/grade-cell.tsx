import type { KeyboardEvent, ReactNode } from 'react';
import type { Assignment } from '../data/assignments';
import { changeMark, markKey, needsGrading, readEntry, type Mark } from '../data/marks';
import type { Student } from '../data/students';

/** The gradebook's chosen cell, with what has been typed there and why it was refused. */
export interface Cursor {
  key: string;
  typed?: string;
  refusal?: string;
}

type Step = [rows: number, columns: number];
const ALWAYS: Record<string, Step> = { Enter: [1, 0], ArrowDown: [1, 0], ArrowUp: [-1, 0] };
/** While a score is being typed, these move the caret. */
const AT_REST: Record<string, Step> = { ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function focusBeside(input: HTMLInputElement, [rows, columns]: Step): void {
  const [row, cell] = [input.closest('tr'), input.closest('td')];
  if (row && cell)
    input
      .closest('table')
      ?.rows[row.rowIndex + rows]?.cells[cell.cellIndex + columns]?.querySelector('input')
      ?.focus();
}

export const entryOf = ({ status, score }: Mark): string =>
  status === 'Missing' || status === 'Excused' ? status : String(score ?? '');

export function GradeCell({
  student,
  work,
  mark,
  cursor,
  onCursor,
}: {
  student: Student;
  work: Assignment;
  mark: Mark;
  cursor: Cursor;
  onCursor: (cursor: Cursor) => void;
}): ReactNode {
  const key = markKey(student, work);
  const { typed, refusal }: Partial<Cursor> = cursor.key === key ? cursor : {};

  function save(): boolean {
    if (typed === undefined) return true;
    const change = readEntry(typed, mark, work);
    if (typeof change === 'string') {
      onCursor({ key, typed, refusal: change });
      return false;
    }
    changeMark(student, work, change);
    onCursor({ key });
    return true;
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') return onCursor({ key });
    if (event.key === 'Tab' && !save()) return event.preventDefault();
    const step = ALWAYS[event.key] ?? (typed === undefined ? AT_REST[event.key] : undefined);
    if (!step) return;
    event.preventDefault();
    if (save()) focusBeside(event.currentTarget, step);
  }

  return (
    <td>
      <input
        aria-label={`${student.name}, ${work.title}`}
        aria-invalid={refusal !== undefined}
        title={mark.status || undefined}
        autoComplete="off"
        size={1}
        maxLength={12}
        data-status={mark.status || undefined}
        data-chosen={cursor.key === key || undefined}
        placeholder={needsGrading(mark) ? 'To grade' : '–'}
        value={typed ?? entryOf(mark)}
        onFocus={({ target }) => {
          target.select();
          // A refused entry stays in sight until another is typed.
          if (cursor.key !== key && !cursor.refusal) onCursor({ key });
        }}
        onChange={({ target }) => onCursor({ key, typed: target.value })}
        onBlur={save}
        onKeyDown={onKeyDown}
      />
    </td>
  );
}
