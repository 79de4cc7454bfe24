import type { ReactNode } from 'react';
import { date, day, numericDate } from '../../../kit/data/dates';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { RULES, docketOf, filings, responseTo, type Filing } from '../data/docket';
import { firmSettings } from '../data/firm';
import type { Matter } from '../data/matters';

const column = columnsOf<Filing & { number: number }>();
const COLUMNS = [
  column.text(
    'No.',
    ({ number }) => String(number),
    ({ number }) => <b className="serif text-base">{number}</b>,
  ),
  column.date('Filed', 'filed', numericDate),
  {
    ...column.text(
      'Docket text',
      ({ kind, text }) => `${kind} ${text}`,
      ({ kind, text }) => (
        <>
          <b className="uppercase">{kind}</b> {text}
        </>
      ),
    ),
    fit: 'wrap' as const,
  },
  column.text('By', 'by'),
  column.text(
    'Deadline',
    'due',
    ({ response, due, met }) =>
      due && (
        <span className={met ? 'text-soft line-through' : 'font-semibold text-accent'}>
          {response} {numericDate(due)}
        </span>
      ),
  ),
];

function AddFiling({ matter }: { matter: Matter }): ReactNode {
  const { mailDays } = firmSettings.use();
  return (
    <FormButton
      label="Add filing"
      tone="primary"
      title={`New filing in ${matter.name}`}
      submit="Enter on docket"
      initial={{
        kind: 'Motion',
        by: matter.side === 'Plaintiff' ? 'Defendant' : 'Plaintiff',
        filed: day(),
        text: '',
        mailed: false,
      }}
      fields={[
        { name: 'kind', label: 'Paper', options: Object.keys(RULES) },
        { name: 'by', label: 'Filed by', options: ['Plaintiff', 'Defendant', 'Court'] },
        { name: 'filed', label: 'Filed and served on', type: 'date' },
        { name: 'text', label: 'Description', hint: 'Such as: to dismiss count two.' },
        { name: 'mailed', label: 'Served by mail', type: 'checkbox' },
      ]}
      onSubmit={({ mailed, ...filing }) =>
        filing.filed > day()
          ? 'A paper cannot be docketed before it is filed.'
          : void filings.add({
              ...filing,
              ...responseTo(filing.kind, filing.filed, mailed && mailDays),
              matterId: matter.id,
              met: false,
            })
      }
    >
      {({ kind, filed, mailed }) => {
        if (!/^(19|20|21)\d\d-/.test(filed)) return null;
        const { response, due } = responseTo(kind, filed, mailed && mailDays);
        return (
          <p className="border-s-3 border-accent bg-well p-3">
            {due ? (
              <>
                <b>
                  {response} due {date(due)}.
                </b>{' '}
                {RULES[kind]?.[1]} days from service{mailed && mailDays && ', and 3 for mail'},
                running on past weekends and court holidays.
              </>
            ) : (
              'This paper starts no deadline.'
            )}
          </p>
        );
      }}
    </FormButton>
  );
}

export function Docket({ matter }: { matter: Matter }): ReactNode {
  const rows = docketOf(filings.use(), matter.id).map((filing, index) => ({
    ...filing,
    number: index + 1,
  }));
  return (
    <Panel flush title="Docket" className="[--cell:3px_8px]" tools={<AddFiling matter={matter} />}>
      <Table name="Docket" rows={rows} columns={COLUMNS} />
    </Panel>
  );
}
