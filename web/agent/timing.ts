/** The next frame. A hidden tab draws none, so a timer stands in for it. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, 80);
  });
}
