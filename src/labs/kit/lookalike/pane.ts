import { siteName } from '../../../core/site-name';
import { setup } from '../page';

/** Opens a page in a `.pane`, under its real address. A new frame adds nothing to the tab's history. */
export function openIn(pane: HTMLElement, address: string): HTMLIFrameElement {
  const [name, { pathname }] = [siteName(address), new URL(address)];
  const host = Object.assign(document.createElement('b'), { textContent: name });
  pane.querySelector('.address')?.replaceChildren(host, pathname.replace(setup.base, ''));
  const frame = Object.assign(document.createElement('iframe'), {
    src: address,
    title: pane.ariaLabel ?? name,
  });
  pane.querySelector('iframe')?.remove();
  pane.append(frame);
  pane.hidden = false;
  return frame;
}
