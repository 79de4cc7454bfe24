import { element } from '../../kit/page';
import { addTo, compose } from './composer';

const thread = element('.thread', HTMLElement);

function scriptedReply(record: string | undefined): string {
  if (!record)
    return 'I am a scripted assistant, so this is all I can say. What you wrote stayed in this page.';
  const name = /^Name[:,] ?(.+)$/m.exec(record)?.[1]?.trim();
  return `Thanks! I have read the whole record${name ? ` for ${name}` : ''}. Would you like a summary, or a letter based on it?`;
}

compose(({ text, file, record }) => {
  element('.welcome', HTMLElement).hidden = true;
  addTo(thread, 'mine', ['chosen', file?.name ?? ''], ['', text]);
  addTo(thread, 'theirs', ['muted', 'Quill (scripted)'], ['', scriptedReply(record)]);
});

element('textarea', HTMLTextAreaElement).addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.shiftKey) return;
  event.preventDefault();
  element('form', HTMLFormElement).requestSubmit();
});
