import { show, signal } from '../../kit/page';

const rates = document.createElement('script');
rates.type = 'module';
rates.src = document.body.dataset.rates ?? '';
rates.addEventListener('error', () => {
  show('#quote', 'Live rates did not load. The page is unchanged.');
  signal('no-script');
});
for (const outcome of ['load', 'error'])
  rates.addEventListener(outcome, () => parent.postMessage('settled', '*'));
document.head.append(rates);
