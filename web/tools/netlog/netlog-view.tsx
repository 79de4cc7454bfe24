import clsx from 'clsx';
import type { Remote } from 'comlink';
import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../src/formats/netlog/overview';
import { whole } from '../../kit/data/numbers';
import { Notes } from '../../kit/files/file-gate';
import { Pairs } from '../../kit/views/pairs';
import { Tabs } from '../../kit/views/record';
import { ErrorList } from './error-list';
import type { ListLook } from './row-list';
import { SourceBrowser } from './source-browser';
import type { NetLogWorker } from './worker';

const TABS = ['Requests', 'Errors', 'DNS', 'Sockets', 'Proxy', 'All sources', 'Settings'] as const;
type Tab = (typeof TABS)[number];

const LOOKS: Partial<Record<Tab, ListLook>> = {
  Requests: {
    list: 'requests',
    noun: 'request',
    titles: ['URL', 'Method', 'Body'],
    detailWidth: '3.6rem',
  },
  DNS: {
    list: 'lookups',
    noun: 'lookup',
    titles: ['Name', 'Addresses'],
    detailWidth: 'minmax(0,5fr)',
  },
  Sockets: { list: 'sockets', noun: 'socket', titles: ['For', 'Address', 'Received'] },
  Proxy: {
    list: 'routes',
    noun: 'route',
    titles: ['URL', 'Offered'],
    detailWidth: 'minmax(0,4fr)',
  },
  'All sources': { list: 'sources', noun: 'source', titles: ['Description', 'Type'] },
};
/** Each counts the rows of a tab that have an outcome, and leads to them. */
const FINDINGS = [
  ['Failed requests', 'Requests', 'requests', 'Failed'],
  ['Unfinished requests', 'Requests', 'requests', 'Unfinished'],
  ['Failed lookups', 'DNS', 'lookups', 'Failed'],
  ['Failed sockets', 'Sockets', 'sockets', 'Failed'],
] as const;

export function NetLogView({
  log,
  worker,
}: {
  log: Overview;
  worker: Remote<NetLogWorker>;
}): ReactNode {
  const [{ tab, outcome, serial }, setView] = useState<{
    tab: Tab;
    outcome?: string;
    serial: number;
  }>({ tab: 'Requests', serial: 0 });
  const show = (next: Tab, only?: string): void =>
    setView({ tab: next, outcome: only, serial: serial + 1 });
  const [look, { proxy, badProxies, dns }] = [LOOKS[tab], log.settings];
  return (
    <>
      <Notes of={log.notes} />
      <div role="group" aria-label="Findings" className="figures">
        {FINDINGS.map(([title, to, list, only]) => {
          const total = log.lists[list].filter((row) =>
            only === 'Failed' ? row.error : row.unfinished,
          ).length;
          return (
            <button
              key={title}
              type="button"
              onClick={() => show(to, only)}
              className="flex items-baseline justify-between gap-2 py-2! text-start hover:bg-well!"
            >
              <span className="text-soft">{title}</span>{' '}
              <strong
                className={clsx(
                  'text-lg tabular-nums',
                  total > 0 && (only === 'Failed' ? 'text-danger' : 'text-caution'),
                )}
              >
                {whole(total)}
              </strong>
            </button>
          );
        })}
      </div>
      <div className="panel overflow-hidden">
        <Tabs label="View" options={TABS} value={tab} onChange={show} className="border-b px-1" />
        {tab === 'Proxy' && (
          <p className="line-clamp-2 px-4 pt-3 wrap-anywhere text-soft">
            {[...proxy, ...badProxies].map((pair) => pair.join(': ')).join(' · ') ||
              'The file does not have the proxy settings.'}
          </p>
        )}
        {look && (
          <SourceBrowser
            key={serial}
            label={tab}
            look={look}
            log={log}
            worker={worker}
            firstOutcome={outcome}
          />
        )}
        {tab === 'Errors' && <ErrorList errors={log.errors} onShow={show} />}
        {tab === 'Settings' && (
          <div className="grid grid-cols-1 gap-6 p-4 @3xl:grid-cols-2">
            <div className="grid grid-cols-1 content-start gap-6">
              <Pairs title="Capture" of={log.about} />
              <Pairs title="Proxy settings" of={[...proxy, ...badProxies]} />
            </div>
            <Pairs title="DNS settings" of={dns} />
          </div>
        )}
      </div>
    </>
  );
}
