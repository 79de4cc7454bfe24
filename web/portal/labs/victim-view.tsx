import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunView } from '../../../src/core/run';
import { English } from './english';
import { report } from './run-reports';

/** As an address bar would show it, without the run's id. */
function shortAddress(page: string): string {
  const { hostname, pathname, search } = new URL(page);
  return hostname + pathname.replace(/^\/r\/\w+/, '') + search;
}

export function VictimView({ run, steps }: { run?: RunView; steps: string[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <section
      aria-labelledby="victim"
      data-tab-place
      className="flex h-115 flex-col overflow-hidden rounded-xl border bg-card shadow-xs"
    >
      <div className="flex h-10 shrink-0 items-center gap-3 border-b bg-well px-3.5">
        <h2 id="victim" className="text-[13px] font-semibold whitespace-nowrap">
          {t('labs.victim')}
        </h2>
        <p className="flex h-6.5 min-w-0 flex-1 items-center gap-1.5 rounded-md bg-card px-2 text-xs text-soft">
          <Globe className="size-3.5 shrink-0" />
          <bdi className="truncate">{run?.page ? shortAddress(run.page) : t('labs.newTab')}</bdi>
        </p>
      </div>
      {run?.page ? (
        <iframe
          key={run.id}
          title={t('labs.toySite')}
          src={run.page}
          sandbox="allow-scripts allow-same-origin allow-forms allow-downloads"
          className="w-full flex-1 bg-white"
          onLoad={() => void report(run.id, 'frame-loaded')}
        />
      ) : (
        <ol dir="ltr" className="m-auto grid max-w-md gap-5 p-6">
          {steps.map((step, index) => (
            <li key={step} className="flex items-center gap-4">
              <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent/12 text-sm font-semibold text-accent">
                {index + 1}
              </span>
              <English>{step}</English>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
