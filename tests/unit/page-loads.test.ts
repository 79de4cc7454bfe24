import { expect, test } from 'vitest';
import { watchPageLoads } from '../../src/stage/page-loads';

const url = 'http://personal.localhost/r/1/chat';
const error = 'net::ERR_BLOCKED_BY_ADMINISTRATOR';
const errorPage = { frame: { loaderId: 'load', unreachableUrl: url } };

const started = {
  method: 'Page.frameStartedNavigating',
  params: { frameId: 'tab', loaderId: 'load', url },
};
const failed = { method: 'Network.loadingFailed', params: { requestId: 'load', errorText: error } };
const navigated = { method: 'Page.frameNavigated', params: errorPage };
const treeWith = (frameTree) => ({ id: 1, result: { frameTree } });

// Which of these orders Chromium takes depends on how busy the machine is.
test.each([
  ['an event', [started, treeWith({ frame: { loaderId: 'blank' } }), failed, navigated]],
  ['an answer', [started, failed, { id: 2, result: {} }, treeWith(errorPage)]],
  ['both', [started, failed, navigated, treeWith(errorPage)]],
])('a blocked tab is reported once when its error page is told of by %s', (_name, messages) => {
  const reports = [];
  messages.forEach(watchPageLoads((stopped) => reports.push(stopped)));
  expect(reports).toEqual([{ type: 'request-failed', url, from: url, error }]);
});
