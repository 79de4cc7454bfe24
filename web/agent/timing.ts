/** A scroll that a key starts shows up to four frames later. */
const QUIET_FRAMES = 6;
/** Something that never stops moving is waited for no longer than this. */
export const MOST_FRAMES = 90;

/** The next frame. A hidden tab draws none, so a timer stands in, which a busy tab must not trip. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, document.hidden ? 80 : 250);
  });
}

/** Resolves once nothing in this document is scrolling, or about to. */
export async function untilScrolled(): Promise<void> {
  let quiet = 0;
  const stir = (): void => void (quiet = 0);
  addEventListener('scroll', stir, true);
  for (let frame = 0; frame < MOST_FRAMES && quiet < QUIET_FRAMES; frame += 1) {
    await nextFrame();
    quiet += 1;
  }
  removeEventListener('scroll', stir, true);
}
