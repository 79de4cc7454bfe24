import { siteName } from '../../../core/site-name';
import { openIn } from '../../kit/lookalike/pane';
import { move } from '../../kit/moves';
import { element, pause, setup, show, tell } from '../../kit/page';
import { resetTracker, updateTracker } from './tracker';

const pane = element('.pane', HTMLElement);
const link = element('a', HTMLAnchorElement);
let choosing: Promise<unknown> = Promise.resolve();

function showMessage(): void {
  pane.hidden = true;
  pane.querySelector('iframe')?.remove();
  resetTracker(
    setup.defence
      ? 'Choose the one stage to fix, and follow the link.'
      : 'Nothing has happened yet.',
  );
}

async function follow(): Promise<void> {
  await choosing;
  resetTracker('Following the link…');
  const frame = openIn(pane, link.href);
  frame.addEventListener('load', () => {
    const landed = frame.contentDocument?.location;
    if (landed)
      show(
        '.address',
        siteName(landed.href) + landed.pathname.replace(setup.base, '') + landed.search,
      );
    updateTracker();
  });
}

for (const choice of document.querySelectorAll('input')) {
  choice.checked = choice.value === document.body.dataset.fixed;
  choice.closest('label')?.toggleAttribute('hidden', !setup.defence);
  choice.addEventListener('change', () => {
    choosing = choosing.then(() => tell('fix', choice.value));
    showMessage();
  });
}
link.addEventListener('click', (event) => {
  event.preventDefault();
  void follow();
});
element('#back', HTMLElement).addEventListener('click', showMessage);
window.addEventListener('message', ({ origin, data }) => {
  if (origin === location.origin && data === 'progress') updateTracker();
});
showMessage();

await pause();
await move('follow');
