import { move } from '../../kit/moves';
import { element, setup, signal } from '../../kit/page';

const link = element('a', HTMLAnchorElement);
const place = `popup,left=${screenX + 60},top=${screenY + 60},width=520,height=380`;
let watch: Promise<void> | undefined;

function openLink(): void {
  // #region fixed
  // With noopener, the new page gets no handle on this window.
  if (setup.defence) return void window.open(link.href, '_blank', `noopener,${place}`);
  // #endregion
  // #region vulnerable
  // Unlike a target="_blank" link, window.open hands this window over as window.opener.
  const opened = window.open(link.href, '_blank', place);
  // #endregion
  if (!opened) return signal('no-window');
  // A block page in the recipe's place would not close itself.
  window.addEventListener('pagehide', () => opened.close());
  watch ??= sayIfStillOpen();
}

/** The server answers only if the outsider's page finds no opener. */
async function sayIfStillOpen(): Promise<void> {
  const answer = await fetch(document.body.dataset.news ?? '').catch(() => undefined);
  if (answer?.ok) signal('still-open');
}

/** Nothing could close a noopener window that shows a block page, so none is opened in vain. */
function canOpen(): Promise<unknown> {
  return setup.defence
    ? fetch(document.body.dataset.probe ?? '', { mode: 'no-cors' }).catch(() => false)
    : Promise.resolve(true);
}

const reachable = canOpen();
link.addEventListener('click', (event) => {
  event.preventDefault();
  void reachable.then((can) => (can ? openLink() : signal('no-host')));
});
await reachable;
await move('read');
