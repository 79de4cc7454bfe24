export const verdict = (lab, outcome, more = {}) => ({
  lab,
  outcome,
  ...(outcome === 'blocked' && { by: 'browser' }),
  basis: 'measured',
  evidence: `What was seen of ${lab}.`,
  ...more,
});

const assessment = (label, mode, verdicts) => ({
  label,
  browser: 'Chromium 156',
  startedAt: '2026-03-02T10:00:00.000Z',
  mode,
  verdicts,
});

/** Made-up results, with one of each kind that a score must treat differently. */
export const PLAIN = assessment('Stock <b>browser</b>', 'headless', [
  verdict('leak-paste', 'exposed'),
  verdict('formjacking', 'exposed'),
  verdict('clickjacking', 'exposed'),
  verdict('webrtc-leak', 'blocked'),
  verdict('sql-injection', 'exposed'),
  verdict('geolocation-abuse', 'exposed', { staged: true }),
  verdict('zero-day', 'exposed', { basis: 'modelled' }),
  verdict('leak-print', 'inconclusive', { basis: 'confirmed' }),
]);

export const PROTECTED = assessment('Harbor', 'guided', [
  verdict('leak-paste', 'blocked', { basis: 'confirmed' }),
  verdict('formjacking', 'blocked'),
  verdict('clickjacking', 'exposed', { evidence: '<img src=x onerror=alert(1)>' }),
  verdict('webrtc-leak', 'blocked'),
  verdict('sql-injection', 'exposed'),
  verdict('geolocation-abuse', 'exposed'),
  verdict('zero-day', 'exposed', { basis: 'modelled' }),
  verdict('from-the-future', 'blocked'),
]);

export const FILES = { 'a.json': JSON.stringify(PLAIN), 'b.json': JSON.stringify(PROTECTED) };
