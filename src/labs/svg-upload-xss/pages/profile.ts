import { move } from '../../kit/moves';
import { element, pause, setup } from '../../kit/page';

const avatar = `${setup.base}/avatar.svg`;
element('img', HTMLImageElement).src = avatar;

element('[data-move=enlarge]', HTMLButtonElement).addEventListener('click', () => {
  // #region vulnerable
  // In a frame, as in a tab of its own, an SVG file is a document and may run scripts.
  const frame = document.createElement('iframe');
  frame.src = avatar;
  // #endregion
  frame.title = 'avatar.svg';
  element('#viewer', HTMLElement).replaceChildren(frame);
  element('dialog', HTMLDialogElement).showModal();
});

await pause();
await move('enlarge');
