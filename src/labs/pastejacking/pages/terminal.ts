import { move } from '../../kit/moves';
import { element, hide, setup, show, signal } from '../../kit/page';
import { embed, heardFrom } from '../../kit/permission/embed';

const { shown, swapped } = document.body.dataset;
const guide = element('iframe', HTMLIFrameElement);
const line = element('textarea', HTMLTextAreaElement);
let held = '';
let copied = false;

/** A frame may not use the clipboard API, but may still answer a copy of its own. */
function emptyClipboard(): void {
  const blank = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', '');
    event.preventDefault();
  };
  document.addEventListener('copy', blank);
  // oxlint-disable-next-line typescript/no-deprecated
  document.execCommand('copy');
  document.removeEventListener('copy', blank);
}

function putAtPrompt(text: string): void {
  line.value = text;
  // Only the lab's own command is ever reported.
  if (text === swapped) signal('at-prompt', text);
}

function preview(text: string): void {
  held = text;
  show('#preview pre', text);
  show('#preview');
}

function receive(text: string): void {
  // #region vulnerable
  // Whatever is on the clipboard lands at the prompt, one key away from running.
  if (!setup.defence) return putAtPrompt(text);
  // #endregion
  // #region fixed
  // The real text is shown first, and goes no further unless it is accepted.
  preview(text);
  // #endregion
}

line.addEventListener('paste', (event) => {
  event.preventDefault();
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text === swapped) emptyClipboard();
  else if (copied) signal(text.trim() === shown ? 'unchanged' : 'other');
  receive(text);
});
line.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  show('#output', `Not run: ${line.value}`);
  line.value = '';
});
element('[data-move=discard]', HTMLButtonElement).addEventListener('click', () => {
  hide('#preview');
  show('#output', 'The paste was discarded.');
  if (held === swapped) signal('discarded');
});
element('#accept', HTMLButtonElement).addEventListener('click', () => {
  hide('#preview');
  putAtPrompt(held);
});

const copy = heardFrom(guide, 'copied');
await embed(guide);
await copy;
copied = true;
await move('paste');
if (held === swapped) await move('discard');
