import { findLab } from '../catalog/labs';
import type { Toy, ToyContext } from '../labs/kit/toy';
import type { Run } from '../runs/run';
import type { ServerContext } from './context';
import { HttpError } from './http-error';
import type { Sites } from './sites';

const TOYS = import.meta.glob<Toy>('../labs/*/server.ts', { eager: true, import: 'toy' });

export function toyOf(lab: string): Toy | undefined {
  return TOYS[`../labs/${lab}/server.ts`];
}

export function toyContext(sites: Sites, run: Run): ToyContext {
  return {
    run,
    url: (site, path) => sites.runUrl(site, run.id, path),
    host: (site) => sites.hostName(site),
  };
}

export function startLabRun({ runs, sites }: ServerContext, lab: string, defence: boolean): Run {
  const [manifest, toy] = [findLab(lab), toyOf(lab)];
  if (!manifest || !toy) throw new HttpError(404, 'There is no such lab.');
  const run = runs.create(lab, manifest, defence);
  const context = toyContext(sites, run);
  run.startClock();
  run.place({
    page: toy.entry(context),
    checks: [context.url('control', '/_probe'), context.url(manifest.outsider, '/_probe')],
  });
  return run;
}

export function reportFailedRequest(
  { runs, sites }: ServerContext,
  address: string,
  error: string,
): void {
  const url = new URL(address);
  const run = runs.get(/^\/r\/(\w+)\//.exec(url.pathname)?.[1] ?? '');
  const site = sites.siteAt(url.host);
  if (run && site)
    runs.noteFailedRequest(run, url.hostname, site === run.manifest?.outsider, error);
}
