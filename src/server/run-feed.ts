import { leakId, type Place } from '../core/leak';
import type { RunFeed } from '../core/run';
import type { Run } from '../runs/run';
import type { ServerContext } from './context';
import { startLabRun } from './lab-runs';

/** The personal site is the receiver in a leak, as the outsider's site is in a lab. */
const PERSONAL = { id: 'personal', outsider: 'personal' } as const;
/** A visitor's page names the values, and a run keeps them for hours. */
const LARGEST_RECORD = 10_000;

function startPersonalRun({ runs, sites }: ServerContext, name: string): Run {
  const run = runs.create(name, PERSONAL, false);
  const whyNot = sites.whyNot();
  if (whyNot) run.observe({ kind: 'unable', text: whyNot });
  // No deadline yet: a person may take their time, and the step says when the attempt is over.
  run.place({
    checks: (['control', 'personal'] as const).map((site) => sites.runUrl(site, run.id, '/_probe')),
  });
  return run;
}

/** The address of a part of the personal site, for a visit that nobody judges. */
export function personalVisit(context: ServerContext, place: Place): string {
  return context.sites.runUrl('personal', startPersonalRun(context, 'visit').id, `/${place}`);
}

export function runFeed(context: ServerContext): RunFeed {
  const { runs, sites } = context;
  return {
    view: (id) => runs.view(id),
    subscribe: runs.subscribe,
    observe: (id, observation) => runs.get(id)?.observe(observation),
    obeyed: (id, serial) => runs.get(id)?.obeyed(serial),
    startLab: (order) => startLabRun(context, order).view,
    start: (name) => runs.create(name, undefined, false).id,
    visit: (place) => personalVisit(context, place),
    startLeak(way) {
      const { id, marker, view } = startPersonalRun(context, leakId(way));
      return { id, marker, checks: view.checks, site: sites.runUrl('personal', id, '/') };
    },
    carry(id, values) {
      const run = runs.get(id);
      if (run && JSON.stringify(values).length <= LARGEST_RECORD) run.carried = values;
    },
  };
}
