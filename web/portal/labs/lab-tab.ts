import type { TabLoss } from '../../../src/core/agent';

// The agent holds the lab's own window, so that a stage and a visitor share one way to it.

const agent = (method: string, ...args: unknown[]): Promise<unknown> =>
  window.demoportalAgent?.call(method, args) ?? Promise.resolve();

/** Works only shortly after a person's click. Otherwise the run goes on asking for it. */
export const openLabTab = (page: string): Promise<unknown> => agent('openTab', page);

export const raiseLabTab = (): Promise<unknown> => agent('raiseTab');

export const labTabLoss = (): Promise<TabLoss | undefined> =>
  agent('tabLoss') as Promise<TabLoss | undefined>;

/** The page at `tidy` removes what the lab left, and then closes the window itself. */
export function closeLabTab(tidy: string | undefined): void {
  void (tidy ? agent('steerTab', tidy, true) : agent('closeTab'));
}
