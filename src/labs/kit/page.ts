import type { PageSetup } from '../../core/run';

export function element<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`This page has no ${selector}`);
}

/** How this run is set up. `base` is the path that all its addresses start with. */
export const setup = JSON.parse(
  element('meta[name=demoportal-run]', HTMLMetaElement).content,
) as PageSetup;

/** Posts to this page's own toy server. A failure is left to the run's deadline. */
export function tell(path: string, body?: string): Promise<Response | undefined> {
  return fetch(`${setup.base}/${path}`, { method: 'POST', body, keepalive: true }).catch(
    () => undefined,
  );
}

/** Tells the toy server something that only the page can see. */
export function signal(name: string, body?: string): void {
  void tell(`signal/${name}`, body);
}

/** Posts to another site, and resolves once that is over: a page cannot tell how it went. */
export async function sendOut(url: string | undefined, body: string): Promise<void> {
  await fetch(url ?? '', { method: 'POST', mode: 'no-cors', body }).catch(() => undefined);
}

/** A pause for the audience's sake. There is none in a rehearsal or an assessment. */
export function pause(ms = 700): Promise<void> {
  return setup.pace === 'fast'
    ? Promise.resolve()
    : new Promise((resolve) => setTimeout(resolve, ms));
}

export function show(selector: string, text?: string): void {
  const part = element(selector, HTMLElement);
  if (text !== undefined) part.textContent = text;
  part.hidden = false;
}

export function hide(selector: string): void {
  element(selector, HTMLElement).hidden = true;
}

/** No toy takes its Simulation strip away. */
const isReplaced = (): boolean => !document.querySelector('[data-strip]');
const watch = new MutationObserver(() => {
  if (!isReplaced()) return;
  watch.disconnect();
  void tell('_replaced');
});
watch.observe(document, { childList: true, subtree: true });

const crashed = (): void => void tell(isReplaced() ? '_replaced' : '_crashed');
window.addEventListener('error', ({ filename }) => filename.includes('/_toy/assets/') && crashed());
window.addEventListener('unhandledrejection', crashed);
