/** A hidden tab has no frames to wait for. */
const NO_FRAME_MS = 200;

/**
 * Does `work` once the next frame is on screen, and gives the function that calls it off. A cued
 * page's effects run before its first frame, so whatever is slow in them belongs here.
 */
export function afterPaint(work: () => void): () => void {
  let wanted = true;
  function run(): void {
    if (!wanted) return;
    wanted = false;
    work();
  }
  requestAnimationFrame(() => setTimeout(run));
  setTimeout(run, NO_FRAME_MS);
  return () => {
    wanted = false;
  };
}
