import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import {
  Choice,
  ExportButton,
  ListFilters,
  ListSearch,
  Pager,
} from '../../../kit/views/list-tools';
import { FORMS, MARKS, papers, type Paper } from '../data/documents';
import { ME } from '../data/firm';
import { matterName, useScope, useScoped } from '../data/matters';
import { IndexEntry, Masthead, matterField } from '../parts/page';
import { PaperPreview } from '../parts/paper-preview';

const column = columnsOf<Paper>();
/** What a privilege log lists, which never includes the text. */
const COLUMNS = [
  column.text('Number', 'id'),
  column.date('Date', 'date'),
  column.text('Author', 'author'),
  column.text('Title', 'title'),
  column.text('Matter', matterName),
  column.text('Basis', 'mark'),
];

export default function Documents(): ReactNode {
  const [chosen, setChosen] = useView('document', '');
  const matterId = useScope()?.id ?? '';
  const list = useList('Documents', useScoped(papers.use()), {
    columns: COLUMNS,
    pageSize: 9,
    filters: { Privilege: ({ mark }) => mark },
  });
  const paper = list.rows.find(({ id }) => id === chosen) ?? list.shown[0];
  return (
    <>
      <Masthead title="Documents">
        <ExportButton
          label="Export privilege log"
          list={{
            ...list,
            name: 'Privilege log',
            rows: list.rows.filter(({ mark }) => mark !== MARKS[0]),
          }}
        />
        <FormButton
          label="New draft"
          tone="primary"
          title="Draft a document"
          initial={{ matterId, title: '', form: 'Pleading', mark: 'Work product', text: '' }}
          fields={[
            matterField(),
            { name: 'title', label: 'Title' },
            { name: 'form', label: 'Form', options: FORMS },
            { name: 'mark', label: 'Marked as', options: MARKS },
            { name: 'text', label: 'Text', type: 'long' },
          ]}
          onSubmit={(values) => setChosen(papers.add({ ...values, author: ME, date: day() }).id)}
        />
      </Masthead>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[27rem_minmax(0,1fr)]">
        <div>
          <div className="flex gap-2 border-b border-ink pb-2">
            <ListSearch list={list} />
            <ListFilters list={list} />
          </div>
          {list.shown.map((each) => (
            <IndexEntry
              key={each.id}
              title={each.title}
              detail={`${each.id} · ${matterName(each)} · ${monthDay(each.date)}`}
              end={each.mark !== MARKS[0] && <Badge tone="info">{each.mark}</Badge>}
              current={each === paper}
              onOpen={() => setChosen(each.id)}
            />
          ))}
          <Pager list={list} />
        </div>
        {paper ? (
          <div className="grid grid-cols-1 gap-3 bg-well p-3 md:px-14 md:pb-6">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <p className="eyebrow">
                {paper.id} · {paper.form} · {paper.author}
              </p>
              <Choice
                label="Privilege mark"
                value={paper.mark}
                options={MARKS}
                onChange={(mark) => papers.update(paper.id, { mark })}
              />
            </div>
            <PaperPreview paper={paper} />
          </div>
        ) : (
          <p className="empty">No document matches.</p>
        )}
      </div>
    </>
  );
}
