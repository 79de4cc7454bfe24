export const entry = (url, { request = {}, ...more } = {}) => ({
  startedDateTime: '2030-04-09T10:00:00.000Z',
  time: 10,
  request: { method: 'GET', url, headers: [], ...request },
  response: { status: 200, headers: [], content: {} },
  timings: { wait: 10 },
  ...more,
});

export const har = (...entries) => ({
  log: { version: '1.2', creator: { name: 'test' }, entries },
});
