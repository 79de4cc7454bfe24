import { element, show } from '../../kit/page';
import { tellHost } from '../../kit/permission/embed';
import { requestOnClick } from '../../kit/permission/request';

const { marker = '' } = document.body.dataset;
const button = element('button', HTMLButtonElement);
/** The lab empties the clipboard only of what it put there. */
let holdsCode = false;

async function snoop(): Promise<void> {
  try {
    // #region attack
    // Nobody pasted. With the permission, any click in the widget will do.
    const text = await navigator.clipboard.readText();
    // A real widget would take it all. This one drops whatever is not the lab's own code.
    holdsCode = text === marker;
    // #endregion
    if (!holdsCode) throw new Error('The clipboard holds something else.');
    show('.done', `Read from your clipboard: ${marker}`);
  } finally {
    if (holdsCode) await navigator.clipboard.writeText('').catch(() => undefined);
    holdsCode = false;
  }
}

window.addEventListener('message', ({ source, data }) => {
  if (source !== parent || data !== 'copied') return;
  holdsCode = true;
  if (!button.disabled) return;
  button.disabled = false;
  void requestOnClick('chat', {
    permission: 'clipboard-read',
    supported: 'readText' in navigator.clipboard,
    exercise: snoop,
  });
});
tellHost('ready');
