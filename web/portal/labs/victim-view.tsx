import { AppWindow, Globe } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FRAME_ADDRESS_EVENT } from '../../../src/core/agent';
import type { LabManifest } from '../../../src/core/lab';
import type { RunView } from '../../../src/core/run';
import { siteName } from '../../../src/core/site-name';
import { Button } from '../../kit/ui/button';
import { English } from './english';
import { raiseLabTab } from './lab-tab';
import { report } from './run-reports';

/** As an address bar would show it, without the run's id. */
function shortAddress(page: string): string {
  const { pathname, search } = new URL(page);
  return siteName(page) + pathname.replace(/^\/r\/\w+/, '') + search;
}

function Pane({
  title,
  address,
  children,
}: {
  title: string;
  address?: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <section
      aria-label={title}
      className="flex h-115 min-w-0 flex-col overflow-hidden rounded-xl border bg-card shadow-xs"
    >
      <div className="flex h-10 shrink-0 items-center gap-3 border-b bg-well px-3.5">
        <h2 className="max-w-3/5 truncate text-[13px] font-semibold">{title}</h2>
        <p className="flex h-6.5 min-w-0 flex-1 items-center gap-1.5 rounded-md bg-card px-2 text-xs text-soft">
          <Globe className="size-3.5 shrink-0" />
          <bdi className="truncate">{address ? shortAddress(address) : t('labs.newTab')}</bdi>
        </p>
      </div>
      {children}
    </section>
  );
}

/** A toy site in a frame, under an address bar that follows it. */
export function ToyPane({
  title,
  src,
  onLoad,
}: {
  title: string;
  src: string;
  onLoad?: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLIFrameElement>(null);
  const [address, setAddress] = useState(src);
  useEffect(() => {
    frame.current?.addEventListener(FRAME_ADDRESS_EVENT, (event) => {
      const { detail } = event as CustomEvent<string>;
      if (URL.canParse(detail)) setAddress(detail);
    });
  }, []);
  return (
    <Pane title={title} address={address}>
      <iframe
        ref={frame}
        title={t('labs.toySite')}
        src={src}
        sandbox="allow-scripts allow-same-origin allow-forms allow-downloads"
        className="w-full flex-1 bg-white"
        onLoad={onLoad}
      />
    </Pane>
  );
}

interface Props {
  lab: LabManifest;
  title: string;
  run?: RunView;
  steps?: string[];
}

export function VictimView({ lab, title, run, steps = [] }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div data-tab-place className="min-w-0">
      {run?.page && !lab.ownTab ? (
        <ToyPane
          key={run.id}
          title={title}
          src={run.page}
          onLoad={() => void report(run.id, 'frame-loaded')}
        />
      ) : (
        <Pane title={title} address={run?.page}>
          <div className="m-auto grid max-w-md gap-6 p-6">
            <ol dir="ltr" className="grid gap-5 empty:hidden">
              {steps.map((step, index) => (
                <li key={step} className="flex items-center gap-4">
                  <span className="grid size-8 shrink-0 place-items-center rounded-full bg-accent/10 text-sm font-semibold text-accent">
                    {index + 1}
                  </span>
                  <English>{step}</English>
                </li>
              ))}
            </ol>
            {lab.ownTab && (
              <p className="flex items-center gap-4 text-[13px] text-soft">
                <AppWindow className="mx-1.5 size-5 shrink-0" /> {t('labs.ownWindow')}
              </p>
            )}
            {/* This is seen only if a click on the portal has put the window behind it. */}
            {lab.ownTab && run && !run.verdict && run.prompt?.kind !== 'open-tab' && (
              <Button onClick={() => void raiseLabTab()}>{t('labs.openWindow')}</Button>
            )}
          </div>
        </Pane>
      )}
    </div>
  );
}
