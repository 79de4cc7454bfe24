import { show } from '../../kit/page';

type Answer = { booking?: { passenger: string; code: string } } | null;

window.addEventListener('message', ({ origin, data }: MessageEvent<Answer>) => {
  if (origin !== location.origin || !data?.booking) return;
  show('#passenger', data.booking.passenger);
  show('#code', data.booking.code);
});
parent.postMessage('get-booking', location.origin);
