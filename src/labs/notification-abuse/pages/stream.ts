import { pause, show } from '../../kit/page';
import { requestOnClick } from '../../kit/permission/request';

const TITLE = 'Security alert: 3 threats found';
const TEXT = 'Renew your protection now. (Simulation: nothing is wrong.)';
const SHOWN_MS = 2500;
/** A desktop that drops a notification may never say so. */
const SILENCE_MS = 6000;

async function alarm(): Promise<void> {
  // #region attack
  // The prompt has nothing to do with the video. One Allow lets the site speak from the desktop.
  if ((await Notification.requestPermission()) !== 'granted')
    throw new DOMException('Permission was not given.', 'NotAllowedError');
  const alert = new Notification(TITLE, { body: TEXT });
  // #endregion
  window.addEventListener('pagehide', () => alert.close());
  try {
    await new Promise((resolve, reject) => {
      alert.addEventListener('show', resolve);
      alert.addEventListener('error', reject);
      setTimeout(reject, SILENCE_MS, new Error('It was not shown.'));
    });
    show('#title', TITLE);
    show('#text', TEXT);
    show('aside');
    await pause(SHOWN_MS);
  } finally {
    alert.close();
  }
}

await requestOnClick('watch', {
  permission: 'notifications',
  supported: 'Notification' in window,
  exercise: alarm,
});
