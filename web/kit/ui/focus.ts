/** What has had the focus and is still in the page, the latest first. */
let trail: HTMLElement[] = [];

document.addEventListener('focusin', ({ target }) => {
  if (target instanceof HTMLElement)
    trail = [target, ...trail.filter((each) => each !== target && each.isConnected)];
});

/**
 * For an overlay that has just gone, and took the focus with it. Its opener may be gone too, as when
 * one dialog leads to another. Focus that something else has claimed meanwhile stays there.
 */
export function returnFocus(): void {
  if (document.activeElement === document.body)
    trail.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
}
