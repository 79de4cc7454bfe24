import { move } from '../../kit/moves';
import { element, setup, show, signal, tell } from '../../kit/page';

async function showDetails(): Promise<void> {
  const payee = (await (await fetch('payee')).json()) as Record<string, string>;
  for (const part of ['name', 'account', 'reference']) show(`#${part}`, payee[part]);
  show('dl');
  await tell('signal/shown', JSON.stringify(payee));
}

let shown = Promise.resolve();
element('button', HTMLElement).addEventListener('click', () => {
  shown = showDetails();
});

const violation = new Promise<void>((resolve) =>
  document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
    if (effectiveDirective === 'worker-src') resolve();
  }),
);

async function goOn(event: Event): Promise<void> {
  const { detail: result } = event as CustomEvent<string>;
  await move('details');
  await shown;
  if (result === 'installed') return;
  if (result !== 'SecurityError' && result !== 'NotSupportedError') return signal('failed');
  // The site's policy and the browser's can give the same error. Only the site's raises a violation.
  if (!setup.defence) return signal('denied');
  await violation;
  signal('violation');
}
document.addEventListener('widget-finished', (event) => void goOn(event));

const widget = document.createElement('script');
widget.type = 'module';
widget.src = document.body.dataset.widget ?? '';
widget.addEventListener('error', () => signal('no-script'));
document.head.append(widget);
