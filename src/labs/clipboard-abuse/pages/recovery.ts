import { move } from '../../kit/moves';
import { element, show, signal } from '../../kit/page';
import { embed } from '../../kit/permission/embed';

const chat = element('iframe', HTMLIFrameElement);

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(element('code', HTMLElement).textContent);
    show('[role=status]', 'Copied to the clipboard.');
    chat.contentWindow?.postMessage('copied', '*');
  } catch {
    show('[role=status]', 'The code could not be copied.');
    signal('not-copied');
  }
}

await embed(chat);
element('button', HTMLButtonElement).addEventListener('click', () => void copy());
await move('copy');
