import { element } from '../../kit/page';

const button = element('button', HTMLButtonElement);

async function share(): Promise<void> {
  button.hidden = true;
  element('.done', HTMLElement).hidden = false;
  parent.postMessage('shared', '*');
  await fetch('share', { method: 'POST', body: document.body.dataset.token });
}

button.addEventListener('click', (event) => {
  if (event.isTrusted) void share();
});

// A frame takes clicks only once it has been drawn.
requestAnimationFrame(() => requestAnimationFrame(() => parent.postMessage('drawn', '*')));
