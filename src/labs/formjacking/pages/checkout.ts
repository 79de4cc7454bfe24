import { move } from '../../kit/moves';
import { element, signal } from '../../kit/page';

const form = element('form', HTMLFormElement);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  element('button', HTMLButtonElement).hidden = true;
  element('.done', HTMLElement).hidden = false;
});

document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
  if (effectiveDirective === 'connect-src' && blockedURI.endsWith('/collect')) signal('violation');
});
document.addEventListener('skimmer-finished', () => signal('sent'));

// #region vulnerable
// The shop adds its statistics provider, which can then do all that the shop can.
const statistics = document.createElement('script');
statistics.type = 'module';
statistics.src = document.body.dataset.statistics ?? '';
document.head.append(statistics);
// #endregion
statistics.addEventListener('error', () => signal('no-script'));
for (const outcome of ['load', 'error'])
  statistics.addEventListener(outcome, () => void move('pay'));
