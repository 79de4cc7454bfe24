import type { StoppedRequest } from '../core/stage';

const MOST_LOADS = 100;

interface Load {
  id: string;
  frame: string;
  from: string;
  /** Where its redirects have led so far. */
  url: string;
  error?: string;
  arrived?: boolean;
}

interface Frame {
  loaderId: string;
  unreachableUrl?: string;
}

type Message =
  | {
      method: 'Page.frameStartedNavigating';
      params: { frameId: string; loaderId: string; url: string };
    }
  | { method: 'Network.requestWillBeSent'; params: { requestId: string; request: { url: string } } }
  | { method: 'Network.loadingFailed'; params: { requestId: string; errorText: string } }
  | { method: 'Page.frameNavigated'; params: { frame: Frame } }
  | { method?: undefined; result?: { frameTree?: { frame: Frame } } };

/**
 * Reports each tab or frame that ends on an error page or is sent elsewhere, from the protocol's own
 * messages. URLBlocklist refuses a page before there is a request, so Playwright says nothing of it.
 */
export function watchPageLoads(
  report: (stopped: StoppedRequest) => void,
): (message: object) => void {
  let loads: Load[] = [];
  const find = (id: string): Load | undefined => loads.findLast((load) => load.id === id);

  function arrive({ loaderId, unreachableUrl: url }: Frame): void {
    const load = find(loaderId);
    if (!load || load.arrived) return;
    load.arrived = true;
    // A page's Content Security Policy stops a frame's redirect before there is a request for it.
    if (url && url !== load.url) report({ type: 'diverted', url: load.url, to: url });
    if (url && load.error)
      report({ type: 'request-failed', url, from: load.from, error: load.error });
  }

  return ({ method, params, result }: Message & { params?: unknown; result?: unknown }) => {
    if (method === 'Page.frameStartedNavigating') {
      const { frameId: frame, loaderId: id, url } = params;
      const last = loads.findLast((load) => load.frame === frame);
      // An extension that steers the tab may come just after the page has arrived.
      if (last && (!last.arrived || url.startsWith('chrome-extension:')))
        report({ type: 'diverted', url: last.url, to: url });
      loads = [...loads.slice(1 - MOST_LOADS), { id, frame, from: url, url }];
    } else if (method === 'Network.requestWillBeSent') {
      const load = find(params.requestId);
      if (!load || load.url === params.request.url) return;
      report({ type: 'diverted', url: load.url, to: params.request.url });
      load.url = params.request.url;
    } else if (method === 'Network.loadingFailed') {
      const load = find(params.requestId);
      if (load) load.error = params.errorText;
    } else if (method === 'Page.frameNavigated') {
      arrive(params.frame);
    } else if (method === undefined && result?.frameTree) {
      // A new tab may get its first page before it sends such events. Playwright asks what it has.
      arrive(result.frameTree.frame);
    }
  };
}
