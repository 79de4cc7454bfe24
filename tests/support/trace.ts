export const slice = (name, ts, dur, more = {}) => ({
  name,
  ph: 'X',
  ts,
  dur,
  pid: 1,
  tid: 1,
  ...more,
});
export const edge = (ph, ts, name?, more = {}) => ({ name, ph, ts, pid: 1, tid: 1, ...more });
