import type { ReactNode } from 'react';
import { date } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Board } from '../../../kit/views/board';
import { columnsOf } from '../../../kit/views/column';
import { FormSheet } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { PUBLICATION_STATES, publications, type Publication } from '../data/medical';
import { useInStudy } from '../data/scope';
import { Masthead } from '../parts/page';
import { signed } from '../parts/signed';

const column = columnsOf<Publication>();
const COLUMNS = [
  column.text('Title', 'title'),
  column.text('Lead author', 'author'),
  column.text('Venue', 'venue'),
  column.text('State', 'state'),
];

export default function Publications(): ReactNode {
  const list = useList('Publications', useInStudy(publications.use()), {
    columns: COLUMNS,
    filters: { Type: ({ kind }) => kind },
  });
  const [[id, state = ''], setMove] = useView<string[]>('move', []);
  const moving = list.rows.find((each) => each.id === id);
  return (
    <>
      <Masthead title="Publication plan" note="Each move is signed" />
      <div className="panel">
        <ListTools list={list}>
          <ExportButton list={list} />
        </ListTools>
      </div>
      <Board
        label="Publication plan"
        rows={list.rows}
        lanes={PUBLICATION_STATES}
        laneOf={(each) => each.state}
        nameOf={(each) => each.id}
        onMove={(each, lane) => setMove([each.id, lane])}
        card={(each) => (
          <>
            <p className="caption">
              {each.id} · {each.kind}
            </p>
            <p className="my-1 font-semibold">{each.title}</p>
            <p className="text-xs">{each.author}, et al.</p>
            <p className="text-xs text-soft">{each.venue}</p>
            <p className="mt-2 text-xs text-soft">Target {date(each.due)}</p>
          </>
        )}
      />
      {moving && (
        <FormSheet
          onClose={() => setMove([])}
          {...signed({
            title: `Move ${moving.id} to ${state}`,
            record: `Publication ${moving.id}`,
            fields: [],
            initial: {},
            implies: [{ field: 'State', before: moving.state, after: state }],
            onSign: () => {
              const next = PUBLICATION_STATES.indexOf(moving.state) + 1;
              return PUBLICATION_STATES.indexOf(state) > next
                ? `It must pass through ${nth(PUBLICATION_STATES, next)} first.`
                : publications.update(moving.id, { state });
            },
          })}
        />
      )}
    </>
  );
}
