import { openIn } from './pane';

for (const pane of document.querySelectorAll<HTMLElement>('.pane'))
  openIn(pane, pane.dataset.address ?? '');
