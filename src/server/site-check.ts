import type { PolicyHost, SiteList } from '../core/probes';
import type { Runs } from '../runs/runs';
import { OPEN_ROLES, type Sites } from './sites';

const NAME = 'site-check';

/**
 * A toy site answers only within a run, so each gets one of its own. Its clock is never started and
 * it has no outsider, so it is never judged.
 */
export function startSiteCheck(runs: Runs, sites: Sites): SiteList {
  const toys = [...sites.toys.keys()].map((role): PolicyHost => {
    const name = sites.hostName(role);
    if (!OPEN_ROLES.includes(role)) return { role, name };
    const { id } = runs.create(NAME, { id: 'personal' }, false);
    return { role, name, probe: { id, url: sites.runUrl(role, id, '/_probe') } };
  });
  const { host, hostname } = new URL(sites.portal);
  const sharesName = sites.toyOrigins.some((origin) => new URL(origin).hostname === hostname);
  const limits = (['this-machine', 'secure-context', 'cross-site'] as const).flatMap(
    (need) => sites.whyNot({ needs: [need] }) ?? [],
  );
  return {
    hosts: [{ role: 'portal', name: sharesName ? host : hostname }, ...toys],
    limits: [...new Set(limits)],
  };
}

/** For a probe that was answered: nothing but its arrival here changes such a run. */
export function wasReached(runs: Runs, id: string): boolean {
  const run = runs.view(id);
  return run?.lab === NAME && run.revision > 0;
}
