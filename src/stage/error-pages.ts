import type { StageEvent } from '../core/stage';

const MOST_LOADS = 100;

export type FailedLoad = Extract<StageEvent, { type: 'request-failed' }>;

type Message =
  | { method: 'Page.frameStartedNavigating'; params: { loaderId: string; url: string } }
  | { method: 'Network.loadingFailed'; params: { requestId: string; errorText: string } }
  | {
      method: 'Page.frameNavigated';
      params: { frame: { loaderId: string; unreachableUrl?: string } };
    }
  | { method?: undefined };

/**
 * Reports each tab or frame that ends on the browser's error page, from the protocol's own messages.
 * A policy such as URLBlocklist refuses a page before there is a request, so Playwright says nothing.
 */
export function watchErrorPages(report: (load: FailedLoad) => void): (message: object) => void {
  const loads = new Map<string, { from: string; error?: string }>();
  return (message: Message) => {
    if (message.method === 'Page.frameStartedNavigating') {
      loads.set(message.params.loaderId, { from: message.params.url });
      const [oldest = ''] = loads.keys();
      if (loads.size > MOST_LOADS) loads.delete(oldest);
    } else if (message.method === 'Network.loadingFailed') {
      const load = loads.get(message.params.requestId);
      if (load) load.error = message.params.errorText;
    } else if (message.method === 'Page.frameNavigated') {
      const { loaderId, unreachableUrl: url } = message.params.frame;
      const { from, error } = loads.get(loaderId) ?? {};
      if (url && error) report({ type: 'request-failed', url, from, error });
    }
  };
}
