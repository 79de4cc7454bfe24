import { element, signal } from '../../kit/page';

/** Long enough for the room to see the form before it is sent. */
const CUSTOMER_PAYS_MS = 500;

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

// The shop adds its statistics provider the way tag managers do.
const statistics = document.createElement('script');
statistics.type = 'module';
statistics.src = document.body.dataset.statistics ?? '';
statistics.addEventListener('error', () => signal('no-script'));
for (const outcome of ['load', 'error']) {
  statistics.addEventListener(outcome, () =>
    setTimeout(() => form.requestSubmit(), CUSTOMER_PAYS_MS),
  );
}
document.head.append(statistics);
