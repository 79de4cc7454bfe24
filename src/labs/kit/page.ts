/** Tells this page's own toy server something that only the page can see. */
export function signal(name: string): void {
  navigator.sendBeacon(`signal/${name}`);
}

export function element<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`This page has no ${selector}`);
}
