import { move } from '../../kit/moves';
import { element, setup, show, signal } from '../../kit/page';

type Results = Record<string, string>;

function frameFor(sandboxed: boolean): HTMLIFrameElement {
  // #region vulnerable
  // The help desk serves the attachment itself, so in a plain frame it has the help desk's origin.
  const frame = document.createElement('iframe');
  frame.title = 'Attachment';
  // #endregion
  // #region fixed
  // Without allow-same-origin it gets an origin of its own, which matches no other.
  // Its scripts still run, but the browser walls them off from the help desk.
  if (sandboxed) frame.sandbox.add('allow-scripts');
  // #endregion
  return frame;
}

function tabulate(results: Results, sandboxed: boolean): void {
  for (const row of document.querySelectorAll<HTMLTableRowElement>('[data-check]')) {
    const reached = results[row.dataset.check ?? ''] === 'reached';
    const cell = row.cells[sandboxed ? 2 : 1];
    if (cell)
      Object.assign(cell, {
        textContent: reached ? 'Reached' : 'Refused',
        className: reached ? 'bad' : 'good',
      });
  }
}

/** A comparison sends no key, and has no bearing on the verdict. */
function preview(isComparison: boolean): void {
  const sandboxed = setup.defence !== isComparison;
  const frame = frameFor(sandboxed);
  frame.src = `${document.body.dataset.attachment}${isComparison ? '?comparison' : ''}`;
  element('#key', HTMLElement).classList.remove('touched');
  element('#preview', HTMLElement).replaceChildren(frame);
  window.addEventListener('message', ({ source, origin, data }) => {
    const results = (data as { results?: Results | null } | null)?.results;
    if (!source || source !== frame.contentWindow || results === undefined) return;
    if (results) tabulate(results, sandboxed);
    if (!isComparison) conclude(results, origin);
  });
}

function conclude(results: Results | null, origin: string): void {
  if (!results) return signal('no-script');
  if (results.read === 'reached') signal('sent');
  else if (results.read === 'SecurityError' && origin === 'null') signal('walled-off');
  if (!element('[data-move=compare]', HTMLElement).hidden) return;
  show('[data-move=compare]');
  if (setup.pace !== 'fast') void move('compare');
}

element('[data-move=preview]', HTMLElement).addEventListener('click', () => preview(false));
element('[data-move=compare]', HTMLElement).addEventListener('click', () => preview(true));

await move('preview');
