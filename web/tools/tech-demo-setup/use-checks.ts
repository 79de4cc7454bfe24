import { useEffect, useState, useSyncExternalStore } from 'react';
import type { SiteList } from '../../../src/core/probes';
import { afterPaint } from '../../kit/after-paint';
import { callApi, reasonOf } from '../../kit/api';
import {
  LIMIT_MS,
  checkPopUps,
  checkSecureContext,
  checkServer,
  checkSite,
  checkSocket,
  checkStorage,
  checkWindow,
  failed,
  warning,
  type Finding,
} from './checks';

/** By a check's name, or a site's role. One that is under way is absent. */
export type Findings = Partial<Record<string, Finding>>;

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

function ofList({ hosts, limits }: SiteList): Finding {
  const toys = hosts.filter(({ probe }) => probe).length;
  if (toys === 0)
    return failed(
      limits.join(' '),
      'Start it with --lab-domain, or present from the machine that serves it.',
    );
  return limits.length > 0
    ? warning(
        `Not every lab can run from here. ${limits.map((why) => why.replace(/^It needs/, 'Some need')).join(' ')}`,
        'For all of them, present from the machine that serves the portal.',
      )
    : { status: 'ok', detail: 'The server has a site for every lab.' };
}

export function useChecks(): {
  findings: Findings;
  list?: SiteList;
  again: () => void;
  tryPopUp: () => void;
} {
  const [round, setRound] = useState(0);
  const [findings, setFindings] = useState<Findings>({});
  const [list, setList] = useState<SiteList>();
  const size = useSyncExternalStore(onResize, () => `${innerWidth} × ${innerHeight}`);

  useEffect(() => {
    let current = true;
    async function note(name: string, check: Finding | Promise<Finding>): Promise<void> {
      const finding = await check;
      if (current) setFindings((known) => ({ ...known, [name]: finding }));
    }
    async function checkSites(): Promise<Finding> {
      const fresh = await callApi<SiteList>('/probes/sites', {
        method: 'POST',
        timeoutMs: LIMIT_MS,
      });
      if (current) setList(fresh);
      for (const { role, probe } of fresh.hosts) if (probe) void note(role, checkSite(role, probe));
      return ofList(fresh);
    }
    const callOff = afterPaint(() => {
      void note('Server', checkServer());
      void note('Socket', checkSocket());
      void note('Secure context', checkSecureContext());
      void note('Storage', checkStorage());
      void note(
        'Toy sites',
        checkSites().catch((error: unknown) =>
          failed(reasonOf(error), 'Check again once the server answers.'),
        ),
      );
    });
    return () => {
      callOff();
      current = false;
    };
  }, [round]);

  return {
    list,
    findings: { ...findings, Window: checkWindow(size) },
    again() {
      setFindings({});
      setList(undefined);
      setRound(round + 1);
    },
    tryPopUp() {
      const finding = checkPopUps();
      setFindings((known) => ({ ...known, 'Pop-ups': finding }));
    },
  };
}
