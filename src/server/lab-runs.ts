import { findLab } from '../catalog/labs';
import type { RunOrder } from '../core/run';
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
    origin: (site) => new URL(sites.runUrl(site, run.id, '')).origin,
    host: (site) => sites.hostName(site),
  };
}

export function startLabRun({ runs, sites }: ServerContext, { lab, defence, pace }: RunOrder): Run {
  const [manifest, toy] = [findLab(lab), toyOf(lab)];
  if (!manifest || !toy) throw new HttpError(404, 'There is no such lab.');
  const run = runs.create(lab, manifest, defence && manifest.defence !== undefined, pace);
  const whyNot = sites.whyNot(manifest);
  if (whyNot) {
    run.observe({ kind: 'unable', text: `This lab cannot run here. ${whyNot}` });
    return run;
  }
  const context = toyContext(sites, run);
  const page = toy.entry(context);
  run.place({
    page,
    views: Object.fromEntries(
      Object.entries(toy.views ?? {}).map(([name, view]) => [name, view(context)]),
    ),
    checks: [
      context.url('control', '/_probe'),
      context.url(manifest.outsider ?? 'outsider', '/_probe'),
    ],
    tidy: toy.leavesOn && context.url(toy.leavesOn, '/_tidy'),
  });
  run.startClock();
  if (manifest.ownTab)
    run.ask({ kind: 'open-tab', name: 'open', text: "Open the lab's own window." });
  return run;
}
