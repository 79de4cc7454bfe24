import type { ReactNode } from 'react';
import { date, day, monthDay } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { FormSheet } from '../../../kit/views/form';
import {
  VISITS,
  dateOfDay,
  markOn,
  marksOf,
  recordVisit,
  statusOf,
  studyDay,
  type Mark,
  type Subject,
  type Visit,
} from '../data/subjects';
import { display } from '../data/team';
import { State } from './page';
import { signed } from './signed';

const GLYPHS: Record<Mark, string> = {
  Done: '✓',
  'Out of window': '▲',
  Missed: '✕',
  Due: '●',
  Planned: '○',
  'Not expected': '–',
};

export function MarkLegend({ cohort }: { cohort: readonly Subject[] }): ReactNode {
  const marks = cohort.flatMap(marksOf);
  return (
    <ul aria-label="Visit totals" className="flex flex-wrap gap-1">
      {(['Done', 'Out of window', 'Missed', 'Due'] as const).map((mark) => (
        <li key={mark} data-mark={mark} className="mark w-auto!">
          {GLYPHS[mark]} {mark} {marks.filter((each) => each === mark).length}
        </li>
      ))}
    </ul>
  );
}

function VisitSheet({
  subject,
  visit,
  onClose,
}: {
  subject: Subject;
  visit: Visit;
  onClose: () => void;
}): ReactNode {
  const done = subject.visits[visit.name];
  const [opens, closes] = [Math.max(1, visit.day - visit.window), visit.day + visit.window].map(
    (number) => date(dateOfDay(subject, number)),
  );
  return (
    <FormSheet
      onClose={onClose}
      {...signed({
        title: `${visit.name} visit of ${subject.id}`,
        record: `Subject ${subject.id}`,
        meaning: 'Authorship',
        creates: !done,
        fields: [
          {
            name: 'on',
            label: `${visit.name} date`,
            type: 'date',
            hint: `Window: ${opens} to ${closes}`,
          },
        ],
        initial: { on: done ? dateOfDay(subject, done) : day() },
        onSign: ({ on }) => recordVisit(subject, visit, on),
        children: ({ on }) => {
          const number = studyDay(subject, on);
          if (!(number >= 1)) return null;
          const mark = markOn(visit, number);
          return (
            <p role="status" data-mark={mark} className="mark">
              Study day {number}:{' '}
              {mark === 'Done' ? 'inside the window' : 'out of window, a protocol deviation'}
            </p>
          );
        },
      })}
    />
  );
}

export function VisitMatrix({
  rows,
  chosen,
  onChoose,
}: {
  rows: readonly Subject[];
  chosen?: string;
  onChoose: (id: string) => void;
}): ReactNode {
  const [[subjectId, visitName], setOpen] = useView<string[]>('visit', []);
  const { studyDays } = display.use();
  const [openSubject, openVisit] = [
    rows.find(({ id }) => id === subjectId),
    VISITS.find(({ name }) => name === visitName),
  ];

  function cell(subject: Subject, visit: Visit, mark: Mark): ReactNode {
    if (mark === 'Not expected') return <span className="text-soft">{GLYPHS[mark]}</span>;
    const number = subject.visits[visit.name] ?? visit.day;
    const text = `${GLYPHS[mark]} ${studyDays ? `Day ${number}` : monthDay(dateOfDay(subject, number))}`;
    if (mark === 'Planned')
      return (
        <span data-mark={mark} className="mark">
          {text}
        </span>
      );
    return (
      <button
        type="button"
        data-mark={mark}
        className="mark"
        aria-label={`${subject.id} ${visit.name}: ${mark}`}
        onClick={() => setOpen([subject.id, visit.name])}
      >
        {text}
      </button>
    );
  }

  return (
    <div className="matrix">
      <table aria-label="Visit matrix">
        <thead>
          <tr>
            <th scope="col">Subject</th>
            <th scope="col">Status</th>
            {VISITS.map((visit) => (
              <th key={visit.name} scope="col">
                {visit.name}
                <small>
                  Day {visit.day} ±{visit.window}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((subject) => (
            <tr key={subject.id} aria-current={subject.id === chosen || undefined}>
              <th scope="row">
                <button type="button" className="link" onClick={() => onChoose(subject.id)}>
                  {subject.id}
                </button>
              </th>
              <td>
                <State of={statusOf(subject)} />
              </td>
              {marksOf(subject).map((mark, index) => (
                <td key={index}>{cell(subject, nth(VISITS, index), mark)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="empty">No subject matches.</p>}
      {openSubject && openVisit && (
        <VisitSheet subject={openSubject} visit={openVisit} onClose={() => setOpen([])} />
      )}
    </div>
  );
}
