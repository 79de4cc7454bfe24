import { pathOf, webUrl } from '../core/links';
import type { StoppedRequest } from '../core/stage';
import { ASIDE } from '../labs/kit/toy';
import type { ServerContext } from './context';

const RUN_PATH = /^\/r\/(\w+)(\/.*)/;

/** Toy pages and their redirects stay within a run, so any other page is the browser's doing. */
function isForeign({ hosts }: ServerContext, address: string): boolean {
  const url = webUrl(address);
  if (!url) return !/^(about|blob|data|javascript):/.test(address);
  return !RUN_PATH.test(url.pathname) && !hosts.at(url.protocol === 'https:', url.host);
}

/** Tells the run that it belongs to, if any. */
export function reportStoppedRequest(context: ServerContext, stopped: StoppedRequest): void {
  const failed = stopped.type === 'request-failed';
  if (!failed && !isForeign(context, stopped.to)) return;
  const [url, start] = [stopped.url, (failed && stopped.from) || stopped.url].map(webUrl);
  if (!url || !start) return;
  const [, id = '', path] = RUN_PATH.exec(start.pathname) ?? [];
  const site = context.hosts.at(url.protocol === 'https:', url.host)?.site;
  if (!site || site === 'portal' || path?.startsWith(ASIDE)) return;
  context.runs.get(id)?.noteFailedRequest({
    site,
    host: url.hostname,
    isProbe: path === '/_probe',
    // The query of a block page often repeats the address, run id and all.
    ...(failed ? { error: stopped.error } : { blockPage: pathOf(stopped.to) }),
  });
}
