import clsx from 'clsx';
import { Check, Clock, Send, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthDay, now, numericDate } from '../../../kit/data/dates';
import { Button } from '../../../kit/ui/button';
import { Form } from '../../../kit/views/form';
import { Facts, Panel } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { FILING_KINDS, FILING_STATUSES, STATES, filings, type Filing } from '../data/filings';
import { openFiles, useOpenFile } from '../parts/files';
import { Folder } from '../parts/folder';

const MARKS = {
  Approved: <Check className="text-safe" />,
  Submitted: <Send className="text-accent" />,
  Due: <Clock className="text-caution" />,
  Objection: <TriangleAlert className="text-danger" />,
};

function NextStep({ filing: { id, status, log } }: { filing: Filing }): ReactNode {
  const move = (to: Filing['status'], detail: string): void =>
    filings.update(id, { status: to, log: [...log, { at: now(), title: to, detail }] });
  if (status === 'Approved') return null;
  if (status === 'Submitted')
    return (
      <Button onClick={() => move('Approved', 'The department’s approval was recorded.')}>
        Record Approval
      </Button>
    );
  return (
    <Form
      key={id}
      title={`Filing ${id}`}
      submit="Submit Filing"
      initial={{ letter: '' }}
      fields={[
        {
          name: 'letter',
          label: status === 'Due' ? 'Cover letter' : 'Response to the objection',
          type: 'long',
        },
      ]}
      onSubmit={({ letter }) => move('Submitted', letter)}
    />
  );
}

export default function Compliance(): ReactNode {
  const all = filings.use();
  const open = useOpenFile('compliance', all);
  return (
    <Folder
      title="State filings"
      info={{
        Jurisdictions: STATES.length,
        ...Object.fromEntries(
          FILING_STATUSES.map((status) => [
            status,
            all.filter((each) => each.status === status).length,
          ]),
        ),
      }}
    >
      <div className="grid grid-cols-1 gap-2.5 xl:grid-cols-[minmax(0,1fr)_clamp(18rem,22vw,22rem)]">
        <div className="relative overflow-x-auto">
          <table aria-label="Filings by state" className="ruled text-start">
            <thead>
              <tr className="h-8">
                {['State', ...Object.keys(FILING_KINDS)].map((title) => (
                  <th key={title} className="text-start">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {STATES.map((state) => (
                <tr key={state}>
                  <th scope="row">{state}</th>
                  {all
                    .filter((each) => each.state === state)
                    .map(({ id, kind, status, due }) => (
                      <td key={id} className={clsx('p-0', id === open.id && 'open-row')}>
                        <button
                          type="button"
                          aria-label={`${state} ${kind}: ${status}`}
                          aria-current={id === open.id}
                          className={clsx(
                            'flex h-10 w-full items-center gap-1.5 px-2 -outline-offset-2! hover:bg-accent/10 [&>svg]:size-4',
                            status === 'Approved' ? 'text-soft' : 'font-bold',
                          )}
                          onClick={() => openFiles.compliance.set(id)}
                        >
                          {MARKS[status]} {status} {status === 'Due' && monthDay(due)}
                        </button>
                      </td>
                    ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Panel title={`${open.state}: ${open.kind}`}>
          <div className="grid grid-cols-1 gap-3">
            <Facts
              layout="rows"
              of={{
                'Tracking number': open.id,
                Status: open.status,
                Deadline: numericDate(open.due),
                Contents: open.contents,
              }}
            />
            <Timeline label="Correspondence" moments={open.log.toReversed()} />
            <NextStep filing={open} />
          </div>
        </Panel>
      </div>
    </Folder>
  );
}
