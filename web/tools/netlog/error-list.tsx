import clsx from 'clsx';
import type { ReactNode } from 'react';
import { count } from '../../../src/core/text';
import { errorWords } from '../../../src/formats/netlog/error-words';
import type { Overview } from '../../../src/formats/netlog/overview';

export function ErrorList({
  errors,
  onShow,
}: {
  errors: Overview['errors'];
  onShow: (tab: 'Requests' | 'All sources', error: string) => void;
}): ReactNode {
  if (errors.length === 0) return <p className="empty">Nothing in this file failed.</p>;
  return (
    <ul aria-label="Errors" className="divide-y">
      {errors.map(({ name, requests, others }) => (
        <li key={name} className="flex flex-wrap items-center gap-x-4 px-4 py-2.5">
          <div className="min-w-0 grow basis-80 wrap-anywhere">
            <h3 className={clsx('font-semibold', requests > 0 && 'text-danger')}>{name}</h3>
            <p className="text-soft">{errorWords(name)}</p>
          </div>
          {requests > 0 ? (
            <button type="button" className="link min-h-6" onClick={() => onShow('Requests', name)}>
              {count(requests, 'request')}
            </button>
          ) : (
            <span className="text-soft">No request failed with it</span>
          )}
          <button
            type="button"
            className="link min-h-6 w-24 text-end"
            onClick={() => onShow('All sources', name)}
          >
            {count(requests + others, 'source')} in all
          </button>
        </li>
      ))}
    </ul>
  );
}
