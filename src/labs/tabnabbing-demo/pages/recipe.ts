import { pause, tell } from '../../kit/page';

const lookalike = document.body.dataset.lookalike ?? '';

async function swapOpener(): Promise<void> {
  // #region attack
  // Another origin may not read its opener, but it may send it somewhere else.
  const opener = window.opener as Window | null;
  if (opener) opener.location.replace(lookalike);
  else await tell('signal/no-opener');
  // #endregion
}

// A window that has been closed leaves window.opener as empty as a protection does.
const first = window.opener as Window | null;
await pause(2200);
if (first?.closed) await tell('signal/closed');
else await swapOpener().catch(() => tell('signal/denied'));
window.close();
